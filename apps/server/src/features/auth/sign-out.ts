import type { InstallationScope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function signOut(scope: InstallationScope, userId: string, tokenHash: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.session.deleteMany({ where: { tokenHash } });
    await recordAudit(scope, 'user.signedOut', userId);
  });
}
