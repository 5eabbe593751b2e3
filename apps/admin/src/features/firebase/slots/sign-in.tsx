import { Button, TextInput } from '@mantine/core';
import { loginInput } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { DialogHost, openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import type { SlotProps } from '../../../lib/slots.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { useTexts } from '../texts.ts';

function FirebaseDialog({ onSignedIn }: SlotProps['sign-in']): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const form = useZodForm(loginInput, { email: '', password: '' });
  const login = trpc.firebase.login.useMutation({ ...NO_REFRESH, onSuccess: () => onSignedIn() });
  return (
    <FormDialog
      title={t('title')}
      description={t('lead')}
      submitLabel={t('submit')}
      form={form}
      onSubmit={login.mutateAsync}
    >
      <TextInput
        data-autofocus
        label={common('email')}
        type="email"
        autoComplete="username"
        {...form.getInputProps('email')}
      />
      <TextInput
        label={common('password')}
        type="password"
        autoComplete="current-password"
        {...form.getInputProps('password')}
      />
    </FormDialog>
  );
}

export default function FirebaseSignIn(props: SlotProps['sign-in']): ReactNode {
  const t = useTexts();
  if (!trpc.firebase.status.useQuery().data?.passwordSignIn) return null;
  return (
    <>
      <Button variant="default" fullWidth h={38} onClick={() => openDialog(<FirebaseDialog {...props} />)}>
        {t('title')}
      </Button>
      <DialogHost />
    </>
  );
}
