import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { type Language, name } from '@postern/contract/common';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { optionalEmail, useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { LANGUAGE_OPTIONS } from '../../../lib/i18n.ts';
import type { Candidate } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { useOldLink } from './use-old-link.ts';

interface CandidateDialogProps {
  engagement: { id: string; language: Language };
  /** Without one, the dialog adds a candidate. */
  candidate?: Candidate;
}

export function CandidateDialog({ engagement, candidate }: CandidateDialogProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const form = useZodForm<{ name: string; email: string; language: Language | '' }>(
    z.object({ name, email: optionalEmail }),
    {
      name: candidate?.name ?? '',
      email: candidate?.email ?? '',
      language: candidate?.language ?? '',
    },
  );
  const create = trpc.candidates.create.useMutation();
  const update = trpc.candidates.update.useMutation();
  const oldLink = useOldLink(candidate, form.values);
  const inherited = LANGUAGE_OPTIONS.find(({ value }) => value === engagement.language)?.label;

  function save(values: typeof form.values): Promise<unknown> {
    const fields = {
      name: values.name,
      email: values.email.trim() || null,
      language: values.language || null,
    };
    return candidate
      ? update.mutateAsync({ ...fields, candidateId: candidate.id, keepLink: oldLink.keepLink })
      : create.mutateAsync({ ...fields, engagementId: engagement.id });
  }

  return (
    <FormDialog
      title={t(candidate ? 'editTitle' : 'add')}
      submitLabel={candidate ? undefined : t('add')}
      form={form}
      disabled={oldLink.isLoading}
      onSubmit={save}
    >
      <TextInput data-autofocus label={common('name')} autoComplete="off" {...form.getInputProps('name')} />
      <TextInput
        label={common('email')}
        description={t('emailHint')}
        type="email"
        autoComplete="off"
        {...form.getInputProps('email')}
      />
      {oldLink.isInDoubt && (
        <Checkbox
          label={t('revokeOldLink')}
          description={t('revokeOldLinkHint')}
          checked={oldLink.isChosen}
          onChange={(event) => oldLink.choose(event.currentTarget.checked)}
        />
      )}
      <NativeSelect
        label={common('language')}
        data={[{ value: '', label: t('languageOfEngagement', { language: inherited }) }, ...LANGUAGE_OPTIONS]}
        {...form.getInputProps('language')}
      />
    </FormDialog>
  );
}

export function DeleteCandidateDialog({ candidate }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const params = { workspaceId: candidate.workspaceId, engagementId: candidate.engagement.id };
  const remove = trpc.privacy.eraseCandidate.useMutation({
    ...NO_REFRESH,
    onSuccess: () => {
      toast(t('deleted'));
      const to = candidate.canReadEngagement
        ? '/w/$workspaceId/engagements/$engagementId'
        : '/w/$workspaceId';
      return navigate({ to, params, replace: true });
    },
  });
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      description={t('deleteBody')}
      confirmLabel={common('delete')}
      danger
      typeToConfirm={candidate.name}
      onConfirm={(confirmName) => remove.mutateAsync({ candidateId: candidate.id, confirmName })}
    />
  );
}
