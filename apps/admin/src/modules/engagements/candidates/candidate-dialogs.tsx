import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { type Language, line, name } from '@postern/contract/common';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useEditForm } from '../../../kit/edit-form.ts';
import { optionalEmail, useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { LANGUAGE_OPTIONS, languageName } from '../../../lib/i18n.ts';
import type { Candidate } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc, trpcClient } from '../../../lib/trpc.ts';
import { useLossEffects } from './loss-effects.ts';
import { useTexts } from './texts.ts';
import { useOldLink } from './use-old-link.ts';

type Values = { name: string; email: string; language: Language | ''; position: string; department: string };
type Optional = Exclude<keyof Values, 'name'>;

const schema = z.object({ name, email: optionalEmail, position: line(), department: line() });

function nullIfEmpty(text: string | undefined): string | null | undefined {
  return text?.trim() === '' ? null : text;
}

/** An emptied field is sent as null, and one that is not given stays out. */
function inputOf<Given extends Partial<Values>>({
  email,
  language,
  position,
  department,
  ...rest
}: Given): Omit<Given, Optional> & Pick<Partial<Candidate>, Optional> {
  return {
    ...rest,
    email: nullIfEmpty(email),
    position: nullIfEmpty(position),
    department: nullIfEmpty(department),
    language: language === '' ? null : language,
  };
}

interface FieldsProps {
  form: UseFormReturnType<Values>;
  inherited: Language;
  /** Goes below the address. */
  children?: ReactNode;
}

function CandidateFields({ form, inherited, children }: FieldsProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const asEngagement = t('languageOfEngagement', { language: languageName(inherited) });
  return (
    <>
      <TextInput data-autofocus label={common('name')} autoComplete="off" {...form.getInputProps('name')} />
      <TextInput
        label={common('email')}
        description={t('emailHint')}
        type="email"
        autoComplete="off"
        {...form.getInputProps('email')}
      />
      {children}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={common('position')} autoComplete="off" {...form.getInputProps('position')} />
        <TextInput label={common('department')} autoComplete="off" {...form.getInputProps('department')} />
      </SimpleGrid>
      <NativeSelect
        label={common('language')}
        data={[{ value: '', label: asEngagement }, ...LANGUAGE_OPTIONS]}
        {...form.getInputProps('language')}
      />
    </>
  );
}

export function AddCandidateDialog({
  engagement,
}: {
  engagement: { id: string; language: Language };
}): ReactNode {
  const t = useTexts();
  const form = useZodForm<Values>(schema, {
    name: '',
    email: '',
    language: '',
    position: '',
    department: '',
  });
  const create = trpc.candidates.create.useMutation();
  return (
    <FormDialog
      title={t('add')}
      submitLabel={t('add')}
      form={form}
      onSubmit={(values) => create.mutateAsync({ ...inputOf(values), engagementId: engagement.id })}
    >
      <CandidateFields form={form} inherited={engagement.language} />
    </FormDialog>
  );
}

export function EditCandidateDialog({ candidate }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const candidateId = candidate.id;
  const update = trpc.candidates.update.useMutation();
  const edit = useEditForm({
    schema,
    saved: candidate,
    valuesOf: ({ name, email, language, position, department }): Values => ({
      name,
      email: email ?? '',
      language: language ?? '',
      position: position ?? '',
      department: department ?? '',
    }),
    labels: {
      name: common('name'),
      email: common('email'),
      position: common('position'),
      department: common('department'),
      language: { label: common('language'), show: languageName },
    },
    save: (changes): Promise<void> =>
      update.mutateAsync({ ...inputOf(changes), candidateId, keepLink: oldLink.keepLink }),
    reload: () => trpcClient.candidates.get.query({ candidateId }),
    hasIndependentFields: true,
  });
  const oldLink = useOldLink(candidateId, edit.form.getInitialValues(), edit.form.values);
  return (
    <FormDialog title={t('editTitle')} {...edit} disabled={oldLink.isLoading}>
      <CandidateFields form={edit.form} inherited={candidate.engagement.language}>
        {oldLink.isInDoubt && (
          <Checkbox
            label={t('revokeOldLink')}
            description={t('revokeOldLinkHint')}
            checked={oldLink.isChosen}
            onChange={(event) => oldLink.choose(event.currentTarget.checked)}
          />
        )}
      </CandidateFields>
    </FormDialog>
  );
}

export function DeleteCandidateDialog({ candidate }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const params = { workspaceId: candidate.workspaceId, engagementId: candidate.engagement.id };
  const losses = trpc.candidates.losses.useQuery({ candidateId: candidate.id });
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
      effects={useLossEffects(losses.data)}
      waitsFor={losses}
      typeToConfirm={candidate.name}
      onConfirm={(confirmName) =>
        remove.mutateAsync({ candidateId: candidate.id, confirmName, lossesKey: losses.data?.key })
      }
    />
  );
}
