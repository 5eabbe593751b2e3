import { TextInput } from '@mantine/core';
import { addPasskeyInput, type NewAuthenticator } from '@postern/contract/factors';
import type { ReactNode } from 'react';
import { Dialog, openDialog, useCloseDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { AppForm } from './app-form.tsx';
import { createPasskey } from './passkeys.ts';
import { RecoveryCodes } from './recovery-codes.tsx';
import { useTexts } from './texts.ts';
import { whenProven } from './when-proven.tsx';

function CodesDialog({ codes }: { codes: string[] }): ReactNode {
  const t = useTexts();
  return (
    <Dialog title={t('codesTitle')} description={t('codesLead')} size={420}>
      <RecoveryCodes codes={codes} onDone={useCloseDialog()} />
    </Dialog>
  );
}

function showAdded(codes: string[], message: string): void {
  if (codes.length > 0) openDialog(<CodesDialog codes={codes} />);
  else toast(message);
}

export function PasskeyDialog(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const form = useZodForm(addPasskeyInput.pick({ name: true }), { name: '' });
  return (
    <FormDialog
      title={t('addPasskey')}
      description={t('passkeyLead')}
      submitLabel={t('addPasskey')}
      form={form}
      disposable
      onSubmit={({ name }) => whenProven(async () => showAdded(await createPasskey(name), t('passkeyAdded')))}
    >
      <TextInput
        data-autofocus
        label={common('name')}
        description={t('passkeyNameHint')}
        autoComplete="off"
        {...form.getInputProps('name')}
      />
    </FormDialog>
  );
}

function AppDialog({ app }: { app: NewAuthenticator }): ReactNode {
  const t = useTexts();
  const close = useCloseDialog();
  const add = trpc.factors.addAuthenticator.useMutation({
    onSuccess: ({ recoveryCodes }) => showAdded(recoveryCodes, t('appAdded')),
  });
  return (
    <Dialog title={t('addApp')} size={420}>
      <AppForm app={app} onCode={(input) => add.mutateAsync(input).then(close)} />
    </Dialog>
  );
}

export function beginApp(): void {
  whenProven(async () => {
    openDialog(<AppDialog app={await trpcClient.factors.beginAuthenticator.mutate()} />);
  }).catch(toastError);
}

interface RemoveProps {
  name: string;
  /** Without it, the authenticator app. */
  passkeyId?: string;
  isLast: boolean;
}

export function RemoveDialog({ name, passkeyId, isLast }: RemoveProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { removePasskey, removeAuthenticator } = trpcClient.factors;
  async function remove(): Promise<void> {
    await (passkeyId ? removePasskey.mutate({ passkeyId }) : removeAuthenticator.mutate());
    toast(t('removed'));
  }
  return (
    <ConfirmDialog
      title={t('removeTitle', { name })}
      description={t('removeBody')}
      effects={[isLast && { text: t('removeLast') }]}
      confirmLabel={common('remove')}
      danger
      onConfirm={() => whenProven(remove)}
    />
  );
}

export function RenewDialog(): ReactNode {
  const t = useTexts();
  async function renew(): Promise<void> {
    openDialog(<CodesDialog codes={(await trpcClient.factors.renewRecoveryCodes.mutate()).recoveryCodes} />);
  }
  return (
    <ConfirmDialog
      title={t('renewCodes')}
      description={t('renewBody')}
      confirmLabel={t('renewCodes')}
      onConfirm={() => whenProven(renew)}
    />
  );
}

/** The owner's, for somebody who has lost theirs. */
export function RemoveAllDialog({ user }: { user: { id: string; name: string } }): ReactNode {
  const t = useTexts();
  async function remove(): Promise<void> {
    await trpcClient.factors.removeAllOf.mutate({ userId: user.id });
    toast(t('removed'));
  }
  return (
    <ConfirmDialog
      title={t('removeAllTitle', { name: user.name })}
      description={t('removeAllBody')}
      confirmLabel={t('removeAll')}
      danger
      onConfirm={() => whenProven(remove)}
    />
  );
}
