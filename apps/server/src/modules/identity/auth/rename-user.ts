import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';

export function renameUser(scope: InstallationScope, userId: string, name: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.user.update({ where: { id: userId }, data: { name } });
    await recordAudit(scope, 'user.updated', userId, fieldsOf({ name }));
  });
}
