import type { Place } from '../../access/targets.ts';
import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';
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
