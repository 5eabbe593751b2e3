import { createFileRoute } from '@tanstack/react-router';
import { failures as authFailures } from '../modules/identity/auth/failures.ts';
import { SignInPage } from '../modules/identity/auth/sign-in-page.tsx';
import { failures as firebaseFailures } from '../modules/identity/firebase/failures.ts';

export const Route = createFileRoute('/sign-in')({
  component: SignInPage,
  staticData: { failures: { ...authFailures, ...firebaseFailures } },
});
