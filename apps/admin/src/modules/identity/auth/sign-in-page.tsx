import { Text } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { DoorPage } from '../../../kit/door-page.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { destination } from '../../../lib/sign-in-redirect.ts';
import { trpc } from '../../../lib/trpc.ts';
import { SignInForm } from './sign-in-form.tsx';
import { useTexts } from './texts.ts';

function goOn(): void {
  location.replace(destination(new URLSearchParams(location.search).get('next'), location.origin));
}

export function SignInPage(): ReactNode {
  const t = useTexts();
  const setup = trpc.setup.status.useQuery();
  // A link from another site arrives without the SameSite cookie, so this visitor may be signed in after all.
  const { isSuccess: isSignedIn, isFetched } = trpc.auth.me.useQuery(undefined, { retry: false });
  useEffect(() => {
    if (isSignedIn) goOn();
  }, [isSignedIn]);

  // Not `isPending`, which each reload of a refused query brings back, and would empty the form.
  if (!isFetched || isSignedIn) return null;
  return (
    <DoorPage title={t('signIn')}>
      {setup.data?.needed && <Notice>{t('setupNeedsLink')}</Notice>}
      <SignInForm onSignedIn={goOn} />
      <Text size="xs" c="dimmed">
        {t('forgot')}
      </Text>
    </DoorPage>
  );
}
