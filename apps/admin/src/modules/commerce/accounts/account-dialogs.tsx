import { PasswordInput, TextInput } from '@mantine/core';
import { type AccountStatus, createAccountInput } from '@postern/contract/accounts';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Effects } from '../../../kit/effects.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import type { AccountProps } from './account.tsx';
import { useTexts } from './texts.ts';

const contact = createAccountInput.pick({ name: true, email: true });
const newAccount = contact.extend({
  password: z.preprocess((typed) => typed || undefined, createAccountInput.shape.password),
  credits: z.preprocess((typed) => typed || undefined, createAccountInput.shape.credits),
});

/** Returns a function that issues a password link, and shows it. */
export function useResetLink(): (uid: string) => void {
  const t = useTexts();
  const format = useFormat();
  const { mutate } = trpc.accounts.issueResetLink.useMutation({
    onError: toastError,
    onSuccess: ({ url, expiresAt }, { uid }) =>
      openDialog(
        <SecretDialog
          title={t('resetTitle')}
          description={t('resetBody', { date: format.dateTime(expiresAt), uid })}
          label={t('link')}
          copyLabel={t('copyLink')}
          secret={url}
        />,
      ),
  });
  return (uid) => mutate({ uid });
}

export function NewAccountDialog(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const showResetLink = useResetLink();
  const { id: workspaceId } = useWorkspace();
  const form = useZodForm(newAccount, { name: '', email: '', password: '', credits: '' });
  const create = trpc.accounts.create.useMutation({
    async onSuccess({ uid }, { password }) {
      await navigate({ to: '/w/$workspaceId/accounts/$uid', params: { workspaceId, uid } });
      if (!password) showResetLink(uid);
    },
  });
  return (
    <FormDialog
      title={t('new')}
      submitLabel={t('create')}
      form={form}
      onSubmit={(values) => create.mutateAsync({ ...newAccount.parse(values), workspaceId })}
    >
      <TextInput data-autofocus label={common('name')} {...form.getInputProps('name')} />
      <TextInput label={common('email')} type="email" {...form.getInputProps('email')} />
      <PasswordInput
        label={common('password')}
        description={t('passwordHint')}
        autoComplete="new-password"
        {...form.getInputProps('password')}
      />
      <NumberField label={t('openingCredits')} placeholder="0" {...form.getInputProps('credits')} />
    </FormDialog>
  );
}

export function EditAccountDialog({ account: shown }: AccountProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { uid } = shown;
  // A colleague may have made a password link since the page was opened.
  const account = trpc.accounts.get.useQuery({ uid }, { refetchOnMount: 'always' }).data ?? shown;
  const [endsLink, setEndsLink] = useState(true);
  const update = trpc.accounts.update.useMutation();
  const hasLink = account.resetLinkExpiresAt !== null;
  const edit = useEditForm({
    schema: contact,
    saved: account,
    valuesOf: ({ name, email }) => ({ name, email: email ?? '' }),
    labels: { name: common('name'), email: common('email') },
    hasIndependentFields: true,
    save: (changes) =>
      update.mutateAsync({ ...changes, uid, endResetLink: hasLink && endsLink && 'email' in changes }),
    reload: () => trpcClient.accounts.get.query({ uid }),
  });
  const { form } = edit;
  const choice = { checked: endsLink, onChange: () => setEndsLink(!endsLink) };
  return (
    <FormDialog title={t('editTitle')} {...edit}>
      <TextInput data-autofocus label={common('name')} {...form.getInputProps('name')} />
      <TextInput label={common('email')} type="email" {...form.getInputProps('email')} />
      <Effects
        effects={[
          hasLink && form.isDirty('email') && { text: t('endResetLink', { email: account.email }), choice },
        ]}
      />
    </FormDialog>
  );
}

export function StatusDialog({
  account: { uid, name },
  status,
}: AccountProps & { status: AccountStatus }): ReactNode {
  const t = useTexts();
  const setStatus = trpc.accounts.setStatus.useMutation();
  return (
    <ConfirmDialog
      title={t(`${status}Verb`)}
      description={t(`${status}Body`, { name })}
      confirmLabel={t(`${status}Verb`)}
      danger={status !== 'active'}
      onConfirm={() => setStatus.mutateAsync({ uid, status })}
    />
  );
}
