import type { Place } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { entityAt } from './entity.ts';
import { keepingAnAdmin } from './keep-an-admin.ts';

export function removeGrant(scope: Scope, place: Place, userId: string): Promise<void> {
  return keepingAnAdmin(scope, async (scope) => {
    await scope.db.permission.delete({
      where: { userId_entityType_entityId: { userId, ...entityAt(place) } },
    });
    await recordAudit(scope, 'member.grant_removed', userId, entityAt(place));
  });
}
