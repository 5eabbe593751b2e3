import { createToken, hashToken } from '@postern/guards';
import { SESSION_SECONDS } from '../../../platform/access/session-cookie.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';

/** Returns the cookie's value, which is stored only as a hash. */
export function startSession(scope: InstallationScope, userId: string): Promise<string> {
  return scope.actingAs(userId).transact(async (scope) => {
    const token = createToken();
    const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
    await scope.db.session.create({ data: { tokenHash: hashToken(token), userId, expiresAt } });
    await recordAudit(scope, 'user.signed_in', userId, {});
    return token;
  });
}
