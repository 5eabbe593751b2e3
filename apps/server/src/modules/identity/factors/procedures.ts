import { factorFailures, type Proof } from '@postern/contract/factors';
import { anyUser, authed, chainGuards, type Policy, rateLimited, sessionCookie } from '@postern/guards';
import type { Session } from '../../../generated/prisma/client.ts';
import type { Caller } from '../../../platform/access/find-session.ts';
import { MINUTE_MS, staffLimit } from '../../../platform/access/limits.ts';
import { sessionCookieName } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';
import { bareProcedure } from '../../../platform/procedures.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { browserOf } from '../auth/browser.ts';
import { firebaseCookie, ifExpected, ownerProcedure, selfProcedure } from '../auth/procedures.ts';
import { hasFactor } from '../auth/way-in.ts';
import { findOwnSession, isRecent } from '../sessions/own-session.ts';

type Known = Context & { user: Caller };

/** Null for a Firebase cookie, which has no row. */
async function sessionOf(ctx: Known): Promise<Session | null> {
  const session = await findOwnSession(installationOf(ctx.services, null), browserOf(ctx).tokenHash);
  return session?.userId === ctx.user.id ? session : null;
}

/** A pending session passes only to add a first factor: one that exists has to be given. */
async function requireRecentProof(ctx: Known, session: Session | null): Promise<void> {
  const isProven = session?.isPending
    ? !(await hasFactor(installationOf(ctx.services, null), ctx.user.id))
    : isRecent(session ? session.provenAt : ctx.user.firebaseSignInAt);
  if (!isProven) throw new Refusal(factorFailures.confirmation_required);
}

const authedOrPending = authed({
  authenticators: [
    sessionCookie({
      name: (ctx: Context) => sessionCookieName(ctx),
      async find(tokenHash, ctx: Context) {
        const session = await findOwnSession(installationOf(ctx.services, null), tokenHash);
        return ifExpected(session && { id: session.userId, isOwner: false }, ctx);
      },
    }),
    firebaseCookie,
  ],
});

/** The only procedures that a pending session reaches. No service does. */
export const factorProcedure = bareProcedure
  .use(chainGuards(authedOrPending, staffLimit))
  .use(anyUser("concerns only the caller's own factors"))
  .use(async ({ ctx, next }) =>
    next({ ctx: { installation: installationOf(ctx.services, ctx.user.id), session: await sessionOf(ctx) } }),
  );

export const provenProcedure = factorProcedure.use(async ({ ctx, next }) => {
  await requireRecentProof(ctx, ctx.session);
  return next();
});

export const provenSelfProcedure = selfProcedure.use(async ({ ctx, next }) => {
  await requireRecentProof(ctx, await sessionOf(ctx));
  return next();
});

export const provenOwnerProcedure = ownerProcedure.use(async ({ ctx, next }) => {
  const session = await sessionOf(ctx);
  await requireRecentProof(ctx, session);
  return next({ ctx: { session } });
});

// Six digits can be guessed in time, so they have a limit for the day as well. Using it up takes the password,
// and leaves the other kinds open.
const GUESSES: Record<Proof['kind'], Policy[]> = {
  authenticator: [
    { name: 'code', limit: 5, windowMs: 5 * MINUTE_MS },
    { name: 'code-daily', limit: 30, windowMs: 24 * 60 * MINUTE_MS },
  ],
  password: [{ name: 'own-password', limit: 10, windowMs: 15 * MINUTE_MS }],
  recoveryCode: [],
  passkey: [],
};

export const guessLimit = rateLimited({
  describe: 'wrong-proofs',
  policy: (_ctx: Known, input: { proof: Proof }) => GUESSES[input.proof.kind],
  limiter: (ctx: Known) => ctx.services.limiter,
  key: (ctx: Known) => ctx.user.id,
  count: 'failures',
});
