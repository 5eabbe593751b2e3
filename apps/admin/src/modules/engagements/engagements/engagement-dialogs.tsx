import { NativeSelect, TextInput } from '@mantine/core';
import { createEngagementInput } from '@postern/contract/engagements';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { LANGUAGE_OPTIONS } from '../../../lib/i18n.ts';
import { useWorkspace } from '../../../lib/session.ts';
import type { Engagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

/** Edits the engagement, or creates one if none is given. */
export function EngagementDialog({ engagement }: { engagement?: Engagement }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const { id: workspaceId, language } = useWorkspace();
  const form = useZodForm(createEngagementInput.omit({ workspaceId: true }), {
    title: engagement?.title ?? '',
    companyName: engagement?.companyName ?? '',
    language: engagement?.language ?? language,
  });
  const update = trpc.engagements.update.useMutation();
  const create = trpc.engagements.create.useMutation({
    onSuccess: ({ id }) =>
      navigate({
        to: '/w/$workspaceId/engagements/$engagementId',
        params: { workspaceId, engagementId: id },
      }),
  });
  return (
    <FormDialog
      title={t(engagement ? 'editTitle' : 'new')}
      submitLabel={engagement ? undefined : t('create')}
      form={form}
      onSubmit={(values) =>
        engagement
          ? update.mutateAsync({ ...values, engagementId: engagement.id })
          : create.mutateAsync({ ...values, workspaceId })
      }
    >
      <TextInput
        data-autofocus
        label={t('title')}
        placeholder={t('titlePlaceholder')}
        {...form.getInputProps('title')}
      />
      <TextInput label={common('company')} {...form.getInputProps('companyName')} />
      <NativeSelect
        label={t('language')}
        description={t('languageHint')}
        data={LANGUAGE_OPTIONS}
        {...form.getInputProps('language')}
      />
    </FormDialog>
  );
}

export function CloseEngagementDialog({ engagement }: { engagement: Engagement }): ReactNode {
  const t = useTexts();
  const setClosed = trpc.engagements.setClosed.useMutation();
  return (
    <ConfirmDialog
      title={t('closeTitle', { title: engagement.title })}
      description={t('closeBody')}
      confirmLabel={t('close')}
      onConfirm={() => setClosed.mutateAsync({ engagementId: engagement.id, closed: true })}
    />
  );
}

export function DeleteEngagementDialog({ engagement }: { engagement: Engagement }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const remove = trpc.engagements.delete.useMutation({
    ...NO_REFRESH,
    onSuccess: () => {
      toast(t('deleted'));
      return navigate({
        to: '/w/$workspaceId/engagements',
        params: { workspaceId: engagement.workspaceId },
        replace: true,
      });
    },
  });
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      description={t('deleteBody')}
      confirmLabel={common('delete')}
      danger
      typeToConfirm={engagement.title}
      onConfirm={() => remove.mutateAsync({ engagementId: engagement.id })}
    />
  );
}
