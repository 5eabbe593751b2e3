import type { Place } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { entityAt } from './entity.ts';
import { keepingAnAdmin } from './keep-an-admin.ts';
import { cutOffIfAsked, type Removal, removeMember } from './remove-member.ts';

/** A person who loses their only level is removed from the workspace, so their invitations end too. */
export function removeGrant(scope: Scope, place: Place, removal: Removal): Promise<void> {
  const { userId } = removal;
  return keepingAnAdmin(scope, async (scope) => {
    const where = { userId_entityType_entityId: { userId, ...entityAt(place) } };
    const { user } = await scope.db.permission.findUniqueOrThrow({ where, select: { user: true } });
    if (user.kind === 'staff' && (await scope.db.permission.count({ where: { userId } })) === 1) {
      await removeMember(scope, removal, place);
    } else {
      await cutOffIfAsked(scope, place, removal);
    }
    await scope.db.permission.deleteMany({ where: { userId, ...entityAt(place) } });
    await recordAudit(scope, 'member.grant_removed', userId, entityAt(place));
  });
}
