import { memberFailures } from '@postern/contract/members';
import type { Place } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { keepingAnAdmin } from './keep-an-admin.ts';

/** Also withdraws the invitations to their address, which would let them back in. Returns how many levels went. */
export async function endMembership({ db }: Scope, userId: string): Promise<number> {
  const user = await db.user.findFirst({ where: { id: userId } });
  if (user?.email) await db.memberInvitation.deleteMany({ where: { email: user.email } });
  return (await db.permission.deleteMany({ where: { userId } })).count;
}

export interface Removal {
  userId: string;
  revokeLinks?: boolean;
}

export async function cutOffIfAsked(
  scope: Scope,
  place: Place,
  { userId, revokeLinks }: Removal,
): Promise<void> {
  if (revokeLinks) for (const feature of scope.features) await feature.onMemberCutOff?.(scope, place, userId);
}

/** `place` is as far as the caller's own right to revoke links reaches. */
export function removeMember(
  scope: Scope,
  removal: Removal,
  place: Place = { workspaceId: scope.workspaceId, engagementId: null, candidateId: null },
): Promise<void> {
  const { userId } = removal;
  return keepingAnAdmin(scope, async (scope) => {
    if (!(await scope.db.user.count({ where: { id: userId } })))
      throw new Refusal(memberFailures.not_a_member);
    await cutOffIfAsked(scope, place, removal);
    await recordAudit(scope, 'member.removed', userId, { grants: await endMembership(scope, userId) });
  });
}

/** Unlike the loss of a last level, this also ends what they hold without one, such as an assignment. */
export function dismissMember(scope: Scope, removal: Removal): Promise<void> {
  return scope.transact(async (scope) => {
    await removeMember(scope, removal);
    for (const feature of scope.features) await feature.onMemberRemoved?.(scope, removal.userId);
  });
}
