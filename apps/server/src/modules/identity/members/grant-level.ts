import type { Level } from '@postern/contract/common';
import { type GrantInput, memberFailures } from '@postern/contract/members';
import { inForce } from '../../../platform/access/inheritance.ts';
import type { Place } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { refuseUnlessAsSeen } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { resolveEnd } from '../workspaces/resolve-end.ts';
import { entityAt, entityColumns } from './entity.ts';
import { keepingAnAdmin } from './keep-an-admin.ts';

/** Does not ask whether the user belongs to the workspace. Call it inside a transaction. */
export async function writeGrant(
  scope: Scope,
  place: Place,
  userId: string,
  level: Level,
  endsAt: Date | null = null,
): Promise<void> {
  await scope.db.permission.upsert({
    where: { userId_entityType_entityId: { userId, ...entityAt(place) } },
    create: { userId, level, endsAt, ...entityColumns(place) },
    update: { level, endsAt },
  });
  const granted = { ...entityAt(place), level };
  if (endsAt)
    await recordAudit(scope, 'member.granted_until', userId, { ...granted, endsAt: endsAt.toISOString() });
  else await recordAudit(scope, 'member.granted', userId, granted);
}

export async function endOfLevel(scope: Scope, until: string | null | undefined): Promise<Date | null> {
  return until ? resolveEnd(scope, until, memberFailures.level_already_over) : null;
}

export function grantLevel(
  scope: Scope,
  place: Place,
  { userId, level, until, seen }: GrantInput,
): Promise<void> {
  const change = async (scope: Scope): Promise<void> => {
    const isMember = await scope.db.user.count({ where: { id: userId } });
    if (!isMember) throw new Refusal(memberFailures.not_a_member);
    const stored = await scope.db.permission.findFirst({ where: { userId, ...entityAt(place) } });
    refuseUnlessAsSeen({ level: stored?.level ?? null }, seen);
    const held = await scope.db.permission.findFirst({ where: { userId, ...entityAt(place), ...inForce() } });
    const endsAt = until === undefined ? held?.endsAt : await endOfLevel(scope, until);
    await writeGrant(scope, place, userId, level, endsAt);
  };
  return keepingAnAdmin(scope, change);
}
