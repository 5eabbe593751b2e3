import { loginInput } from '@postern/contract/auth';
import { exchangeInput, firebaseStatus } from '@postern/contract/firebase';
import { publicBecause } from '@postern/guards';
import { FIREBASE_COOKIE } from '../../../platform/access/open-firebase.ts';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { doorProcedure, signInProcedure } from '../../../platform/procedures.ts';
import { admit } from '../auth/admit.ts';
import { browserOf } from '../auth/browser.ts';
import { idTokenFor, signInWithIdToken } from './sign-in.ts';

async function signIn(ctx: Context & { installation: InstallationScope }, idToken: string): Promise<void> {
  const session = await signInWithIdToken(ctx.installation, ctx.services.firebase, idToken, browserOf(ctx));
  if (typeof session !== 'string') return admit(ctx, session);
  setStaffCookie(ctx, session, FIREBASE_COOKIE);
  // A password session left in this browser would win over the new one.
  setStaffCookie(ctx, null);
}

export const firebaseRouter = {
  status: doorProcedure
    .use(publicBecause('tells the sign-in page what to offer'))
    .output(firebaseStatus)
    .query(({ ctx }) => ({ passwordSignIn: Boolean(ctx.services.firebase?.passwordUrl) })),
  login: signInProcedure
    .input(loginInput)
    .mutation(async ({ ctx, input }) => signIn(ctx, await idTokenFor(ctx.services.firebase, input))),
  exchange: signInProcedure.input(exchangeInput).mutation(({ ctx, input }) => signIn(ctx, input.idToken)),
};
