import { type ReactNode, useEffect } from 'react';
import { DoorPage } from '../../../kit/door-page.tsx';
import { TextLink } from '../../../kit/links.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { destination } from '../../../lib/sign-in-redirect.ts';
import { trpc } from '../../../lib/trpc.ts';
import { isAtSecondStep } from '../factors/sign-in-steps.tsx';
import { SignInForm } from './sign-in-form.tsx';
import { useTexts } from './texts.ts';

function goOn(): void {
  location.replace(destination(new URLSearchParams(location.search).get('next'), location.origin));
}

export function SignInPage(): ReactNode {
  const t = useTexts();
  const setup = trpc.setup.status.useQuery();
  // A link from another site arrives without the SameSite cookie, so this visitor may be signed in after all.
  const { isSuccess, isFetched } = trpc.auth.me.useQuery(undefined, { retry: false });
  const isSignedIn = !isAtSecondStep.useValue() && isSuccess;
  // Loaded beside it, so that the form does not show before a second step that is due.
  const status = trpc.factors.status.useQuery();
  useEffect(() => {
    if (isSignedIn) goOn();
  }, [isSignedIn]);

  // Not `isPending`, which each reload of a refused query brings back, and would empty the form.
  if (!isFetched || !status.isFetched || isSignedIn) return null;
  return (
    <DoorPage title={t('signIn')}>
      {setup.data?.needed && <Notice>{t('setupNeedsLink')}</Notice>}
      <SignInForm onSignedIn={goOn}>
        <TextLink to="/reset" ta="center">
          {t('forgot')}
        </TextLink>
      </SignInForm>
    </DoorPage>
  );
}
