import { factorFailures } from '@postern/contract/factors';
import { hashToken } from '@postern/guards';
import type { Session } from '../../../generated/prisma/client.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { startSession } from '../auth/start-session.ts';
import { hasFactor } from '../auth/way-in.ts';
import { endSessionsBut } from '../sessions/own-session.ts';
import { renewRecoveryCodes } from './recovery-codes.ts';

export interface Passed {
  /** Set if the browser needs a new cookie. */
  sessionToken?: string;
}

export interface Enrolled extends Passed {
  recoveryCodes: string[];
}

/** Runs `work` under the user's lock, unless a change of password or factors has ended the session meanwhile. */
export function withSession<Result>(
  scope: InstallationScope,
  session: Session | null,
  work: (scope: InstallationScope, session: Session) => Promise<Result>,
): Promise<Result> {
  return scope.transact(async (scope) => {
    if (session) await scope.lock('User', { id: session.userId });
    const current = session && (await scope.db.session.findUnique({ where: { id: session.id } }));
    if (!current) throw new Refusal(factorFailures.enrolment_expired);
    return work(scope, current);
  });
}

/** A pending session is replaced, so that its cookie never opens more than it did. */
export async function passSecondFactor(scope: InstallationScope, session: Session): Promise<Passed> {
  const { id, userId, method, isPending } = session;
  if (isPending) return startSession(scope, userId, { method, browser: session, hasSecondFactor: true });
  await scope.db.session.update({ where: { id }, data: { hasSecondFactor: true, provenAt: new Date() } });
  return {};
}

/** The first factor ends every session that began without one, and brings the recovery codes. */
export function enrol(
  scope: InstallationScope,
  session: Session | null,
  addFactor: (scope: InstallationScope, session: Session) => Promise<void>,
): Promise<Enrolled> {
  return withSession(scope, session, async (scope, session) => {
    const { userId } = session;
    const isFirst = !(await hasFactor(scope, userId));
    if (session.isPending && !isFirst) throw new Refusal(factorFailures.confirmation_required);
    await addFactor(scope, session);
    if (!isFirst) return { recoveryCodes: [] };
    await endSessionsBut(scope, userId, session.tokenHash);
    const recoveryCodes = await renewRecoveryCodes(scope, userId);
    return { recoveryCodes, ...(await passSecondFactor(scope, session)) };
  });
}

/** A Firebase cookie can hold no second factor, so its user gets a session of Postern's own before adding one. */
export async function adoptFirebaseSession(
  scope: InstallationScope,
  userId: string,
  device: string,
): Promise<{ session: Session; sessionToken: string }> {
  const { sessionToken } = await startSession(scope, userId, {
    method: 'firebase',
    browser: { device, tokenHash: null },
  });
  const session = await scope.db.session.findUniqueOrThrow({ where: { tokenHash: hashToken(sessionToken) } });
  return { session, sessionToken };
}
