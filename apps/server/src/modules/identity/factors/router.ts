import {
  addPasskeyInput,
  codeInput,
  confirmInput,
  factorList,
  newAuthenticator,
  newPasskeyRequest,
  passkeyLoginInput,
  passkeyRef,
  passkeyRequest,
  recoveryCodes,
  signInStatus,
  userRef,
} from '@postern/contract/factors';
import { publicBecause } from '@postern/guards';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import { doorProcedure, signInProcedure } from '../../../platform/procedures.ts';
import { browserOf } from '../auth/browser.ts';
import { selfProcedure } from '../auth/procedures.ts';
import { signOut } from '../auth/sign-out.ts';
import { addAuthenticator, beginAuthenticator } from './authenticator.ts';
import { confirmIdentity } from './confirm.ts';
import { sessionToEnrol, withCookie } from './cookies.ts';
import { describeSignIn, listFactors } from './describe.ts';
import { addPasskey, askForPasskey, beginPasskey, signInWithPasskey } from './passkeys.ts';
import { factorProcedure, guessLimit, provenOwnerProcedure, provenProcedure } from './procedures.ts';
import { renewRecoveryCodes } from './recovery-codes.ts';
import { removeAllFactors, removeFactor } from './remove-factors.ts';
import { withSession } from './with-session.ts';

export const factorsRouter = {
  status: doorProcedure
    .use(publicBecause('tells the sign-in page what to offer, and which step its own cookie is at'))
    .output(signInStatus)
    .query(({ ctx }) => describeSignIn(ctx.installation, ctx.services, browserOf(ctx).tokenHash)),
  beginLogin: doorProcedure
    .use(publicBecause('gives a random challenge for a passkey to sign'))
    .output(passkeyRequest)
    .mutation(({ ctx }) => askForPasskey(ctx.installation, ctx.services.publicUrl, null)),
  login: signInProcedure.input(passkeyLoginInput).mutation(async ({ ctx, input }) => {
    withCookie(
      ctx,
      await signInWithPasskey(ctx.installation, ctx.services.publicUrl, input.passkey, browserOf(ctx)),
    );
  }),

  beginConfirm: factorProcedure
    .output(passkeyRequest)
    .mutation(({ ctx }) => askForPasskey(ctx.installation, ctx.services.publicUrl, ctx.session)),
  confirm: factorProcedure
    .input(confirmInput)
    .use(guessLimit)
    .mutation(async ({ ctx, input }) => {
      withCookie(
        ctx,
        await confirmIdentity(ctx.installation, ctx.services.publicUrl, ctx.session, input.proof),
      );
    }),
  giveUp: factorProcedure.mutation(async ({ ctx }) => {
    await signOut(ctx.installation, ctx.user.id, ctx.credential);
    setStaffCookie(ctx, null);
  }),

  list: selfProcedure.output(factorList).query(({ ctx }) => listFactors(ctx.installation, ctx.user.id)),
  // Adding needs the challenge of its first half, which only a proven session gets.
  beginPasskey: provenProcedure
    .output(newPasskeyRequest)
    .mutation(async ({ ctx }) =>
      beginPasskey(ctx.installation, ctx.services.publicUrl, await sessionToEnrol(ctx)),
    ),
  addPasskey: factorProcedure
    .input(addPasskeyInput)
    .output(recoveryCodes)
    .mutation(async ({ ctx, input }) =>
      withCookie(ctx, await addPasskey(ctx.installation, ctx.services.publicUrl, ctx.session, input)),
    ),
  beginAuthenticator: provenProcedure
    .output(newAuthenticator)
    .mutation(async ({ ctx }) => beginAuthenticator(ctx.installation, await sessionToEnrol(ctx))),
  addAuthenticator: factorProcedure
    .input(codeInput)
    .output(recoveryCodes)
    .mutation(async ({ ctx, input }) =>
      withCookie(ctx, await addAuthenticator(ctx.installation, ctx.session, input.code)),
    ),

  removePasskey: provenProcedure
    .input(passkeyRef)
    .mutation(({ ctx, input }) => removeFactor(ctx.installation, ctx.session, input.passkeyId)),
  removeAuthenticator: provenProcedure.mutation(({ ctx }) => removeFactor(ctx.installation, ctx.session)),
  renewRecoveryCodes: provenProcedure.output(recoveryCodes).mutation(async ({ ctx }) => ({
    recoveryCodes: await withSession(ctx.installation, ctx.session, (scope, { userId }) =>
      renewRecoveryCodes(scope, userId),
    ),
  })),
  removeAllOf: provenOwnerProcedure
    .input(userRef)
    .mutation(({ ctx, input }) => removeAllFactors(ctx.installation, input.userId)),
};
