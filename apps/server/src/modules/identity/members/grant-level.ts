import type { Level } from '@postern/contract/common';
import { memberFailures } from '@postern/contract/members';
import type { Place } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { entityAt, entityColumns } from './entity.ts';
import { keepingAnAdmin } from './keep-an-admin.ts';

/** Does not ask whether the user belongs to the workspace. Call it inside a transaction. */
export async function writeGrant(scope: Scope, place: Place, userId: string, level: Level): Promise<void> {
  await scope.db.permission.upsert({
    where: { userId_entityType_entityId: { userId, ...entityAt(place) } },
    create: { userId, level, ...entityColumns(place) },
    update: { level },
  });
  await recordAudit(scope, 'member.granted', userId, { ...entityAt(place), level });
}

export function grantLevel(scope: Scope, place: Place, userId: string, level: Level): Promise<void> {
  return keepingAnAdmin(scope, async (scope) => {
    const isMember = await scope.db.user.count({ where: { id: userId } });
    if (!isMember) throw new Refusal(memberFailures.not_a_member);
    await writeGrant(scope, place, userId, level);
  });
}
