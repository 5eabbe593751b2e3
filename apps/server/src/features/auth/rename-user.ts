import type { InstallationScope } from '../../db/scope.ts';
import { fieldsOf, recordAudit } from '../audit/record-audit.ts';

export function renameUser(scope: InstallationScope, userId: string, name: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.user.update({ where: { id: userId }, data: { name } });
    await recordAudit(scope, 'user.updated', userId, fieldsOf({ name }));
  });
}
