import { factorFailures } from '@postern/contract/factors';
import { type CompleteResetInput, type IssuedReset, resetFailures } from '@postern/contract/resets';
import { createToken, hashToken } from '@postern/guards';
import type { User, UserReset } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Browser } from '../auth/browser.ts';
import { setPassword } from '../auth/change-password.ts';
import { refuseCommonPassword } from '../auth/common-passwords.ts';
import { type Started, startSession } from '../auth/start-session.ts';
import { objectionTo } from '../auth/way-in.ts';

const HANDED_OVER_MS: number = 24 * 60 * 60 * 1000;

export function resetUrl(publicUrl: string, token: string): string {
  return `${publicUrl}/admin/reset#${token}`;
}

/** The owner's, to hand over. It replaces the user's earlier links. */
export async function issueReset(
  scope: InstallationScope,
  publicUrl: string,
  userId: string,
): Promise<IssuedReset> {
  if (userId === scope.actorId) throw new Refusal(factorFailures.not_for_yourself);
  return scope.transact(async (scope) => {
    await scope.lock('User', { id: userId });
    const user = await scope.db.user.findUniqueOrThrow({ where: { id: userId } });
    if (!user.email || (await objectionTo(scope, user, 'reset')))
      throw new Refusal(resetFailures.reset_not_possible);
    const token = createToken();
    const expiresAt = new Date(Date.now() + HANDED_OVER_MS);
    await scope.db.userReset.deleteMany({ where: { userId } });
    await scope.db.userReset.create({
      data: { tokenHash: hashToken(token), userId, email: user.email, issuedById: scope.actorId, expiresAt },
    });
    await recordAudit(scope, 'user.reset_issued', userId);
    return { url: resetUrl(publicUrl, token), expiresAt };
  });
}

export async function findReset(
  scope: InstallationScope,
  token: string,
): Promise<UserReset & { user: User }> {
  const reset = await scope.db.userReset.findUnique({
    where: { tokenHash: hashToken(token), expiresAt: { gt: new Date() } },
    include: { user: true },
  });
  const isValid =
    reset &&
    reset.email === reset.user.email &&
    !(await objectionTo(scope, reset.user, 'reset')) &&
    // A link is only as good as its maker, or a disabled owner could return through one.
    (!reset.issuedById ||
      (await scope.db.user.count({ where: { id: reset.issuedById, isOwner: true, disabledAt: null } })));
  if (!isValid) throw new Refusal(resetFailures.reset_link_invalid);
  return reset;
}

/** It leaves the user's factors alone, so the session that it starts waits for one. */
export async function completeReset(
  scope: InstallationScope,
  { token, password }: CompleteResetInput,
  browser: Browser,
): Promise<Started> {
  const { user } = await findReset(scope, token);
  await refuseCommonPassword(password, [user.name, user.email]);
  return scope.actingAs(user.id).transact(async (scope) => {
    await scope.lock('User', { id: user.id });
    const { issuedById } = await findReset(scope, token);
    await setPassword(scope, user.id, password);
    if (!issuedById)
      await scope.db.user.update({ where: { id: user.id }, data: { emailProvenAt: new Date() } });
    return startSession(scope, user.id, { method: 'reset', browser });
  });
}
