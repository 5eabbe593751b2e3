import { factorFailures } from '@postern/contract/factors';
import type { Session } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { hasFactor, readPolicy } from '../auth/way-in.ts';
import { endSessionsBut } from '../sessions/own-session.ts';
import { dropRecoveryCodes } from './recovery-codes.ts';
import { withSession } from './with-session.ts';

/** Returns whether there was one. */
export async function dropAuthenticator(scope: InstallationScope, userId: string): Promise<boolean> {
  const authenticator = await scope.db.authenticator.findUnique({ where: { userId } });
  if (!authenticator) return false;
  await scope.db.authenticator.delete({ where: { userId } });
  const keepsFactor = await hasFactor(scope, userId);
  await recordAudit(scope, 'user.authenticator_removed', userId, { ids: [authenticator.id], keepsFactor });
  return true;
}

async function dropPasskey(scope: InstallationScope, userId: string, id: string): Promise<void> {
  await scope.db.passkey.delete({ where: { id, userId } });
  const keepsFactor = await hasFactor(scope, userId);
  await recordAudit(scope, 'user.passkey_removed', userId, { ids: [id], keepsFactor });
}

/** A passkey, or without an id the authenticator. Other sessions end, since one may be on the device that was lost. */
export function removeFactor(
  scope: InstallationScope,
  session: Session | null,
  passkeyId?: string,
): Promise<void> {
  return withSession(scope, session, async (scope, { userId, tokenHash }) => {
    await (passkeyId ? dropPasskey(scope, userId, passkeyId) : dropAuthenticator(scope, userId));
    await endSessionsBut(scope, userId, tokenHash);
    if (await hasFactor(scope, userId)) return;
    if ((await readPolicy(scope)).requireSecondFactor) throw new Refusal(factorFailures.last_factor);
    await dropRecoveryCodes(scope, userId);
  });
}

/** For somebody who has lost them all. It ends their sessions, and leaves their password. */
export async function removeAllFactors(scope: InstallationScope, userId: string): Promise<void> {
  if (userId === scope.actorId) throw new Refusal(factorFailures.not_for_yourself);
  await scope.transact(async (scope) => {
    await scope.lock('User', { id: userId });
    const { passkeys } = await scope.db.user.findUniqueOrThrow({
      where: { id: userId, kind: 'staff' },
      include: { passkeys: true },
    });
    for (const { id } of passkeys) await dropPasskey(scope, userId, id);
    await dropAuthenticator(scope, userId);
    await dropRecoveryCodes(scope, userId);
    await endSessionsBut(scope, userId, null);
    await recordAudit(scope, 'user.factors_removed', userId);
  });
}
