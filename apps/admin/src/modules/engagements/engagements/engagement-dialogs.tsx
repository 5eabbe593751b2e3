import { NativeSelect, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { createEngagementInput } from '@postern/contract/engagements';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Effects } from '../../../kit/effects.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { LANGUAGE_OPTIONS, languageName } from '../../../lib/i18n.ts';
import { useWorkspace } from '../../../lib/session.ts';
import type { Engagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc, trpcClient } from '../../../lib/trpc.ts';
import { useCompanyLinksOffer } from '../../delivery/links/revoke-offers.ts';
import { useLossEffects } from '../candidates/loss-effects.ts';
import { useTexts } from './texts.ts';

type Values = Pick<Engagement, 'title' | 'companyName' | 'language'>;

const schema = createEngagementInput.omit({ workspaceId: true });

function EngagementFields({ form }: { form: UseFormReturnType<Values> }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <>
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
    </>
  );
}

export function NewEngagementDialog(): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { id: workspaceId, language } = useWorkspace();
  const form = useZodForm<Values>(schema, { title: '', companyName: '', language });
  const create = trpc.engagements.create.useMutation({
    onSuccess: ({ id }) =>
      navigate({
        to: '/w/$workspaceId/engagements/$engagementId',
        params: { workspaceId, engagementId: id },
      }),
  });
  return (
    <FormDialog
      title={t('new')}
      submitLabel={t('create')}
      form={form}
      onSubmit={(values) => create.mutateAsync({ ...values, workspaceId })}
    >
      <EngagementFields form={form} />
    </FormDialog>
  );
}

export function EditEngagementDialog({ engagement }: { engagement: Engagement }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const engagementId = engagement.id;
  const update = trpc.engagements.update.useMutation();
  const edit = useEditForm({
    schema,
    saved: engagement,
    valuesOf: ({ title, companyName, language }): Values => ({ title, companyName, language }),
    labels: {
      title: t('title'),
      companyName: common('company'),
      language: { label: t('language'), show: languageName },
    },
    save: (changes): Promise<unknown> =>
      update.mutateAsync({ ...changes, engagementId, revokeCompanyLinks: links.isAccepted }),
    reload: () => trpcClient.engagements.get.query({ engagementId }),
    hasIndependentFields: true,
  });
  const links = useCompanyLinksOffer(engagement, edit.form.isDirty('companyName'));
  return (
    <FormDialog title={t('editTitle')} {...edit}>
      <EngagementFields form={edit.form} />
      <Effects effects={[links.effect]} />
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
  const losses = trpc.engagements.losses.useQuery({ engagementId: engagement.id });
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
      effects={useLossEffects(losses.data)}
      waitsFor={losses}
      typeToConfirm={engagement.title}
      onConfirm={() => remove.mutateAsync({ engagementId: engagement.id, lossesKey: losses.data?.key })}
    />
  );
}
