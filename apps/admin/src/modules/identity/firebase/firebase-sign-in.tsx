import { Button } from '@mantine/core';
import { loginInput } from '@postern/contract/auth';
import { type ReactNode, useState } from 'react';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { CloseContext } from '../../../kit/unsaved.ts';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { CredentialInputs, type SignInProps } from '../auth/credential-inputs.tsx';
import { showSecondStep } from '../factors/sign-in-steps.tsx';
import { useTexts } from './texts.ts';

function FirebaseDialog({ fixedEmail, onSignedIn }: SignInProps): ReactNode {
  const t = useTexts();
  const form = useZodForm(loginInput, { email: fixedEmail ?? '', password: '' });
  const login = trpc.firebase.login.useMutation({
    ...NO_REFRESH,
    onSuccess: () => onSignedIn(),
    onError: showSecondStep,
  });
  return (
    <FormDialog
      title={t('title')}
      description={t('lead')}
      submitLabel={t('submit')}
      form={form}
      disposable
      onSubmit={login.mutateAsync}
    >
      <CredentialInputs form={form} fixedEmail={fixedEmail} />
    </FormDialog>
  );
}

export function FirebaseSignIn(props: SignInProps): ReactNode {
  const t = useTexts();
  // Not `openDialog`, which would replace a dialog that waits behind this page.
  const [opener, setOpener] = useState<HTMLElement>();
  function close(): void {
    setOpener(undefined);
    requestAnimationFrame(() => opener?.focus());
  }
  if (!trpc.firebase.status.useQuery().data?.passwordSignIn) return null;
  return (
    <CloseContext value={close}>
      <Button variant="default" fullWidth h={38} onClick={(event) => setOpener(event.currentTarget)}>
        {t('title')}
      </Button>
      {opener && <FirebaseDialog {...props} />}
    </CloseContext>
  );
}
