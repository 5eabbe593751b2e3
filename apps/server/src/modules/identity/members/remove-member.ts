import { memberFailures } from '@postern/contract/members';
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

export function removeMember(scope: Scope, userId: string): Promise<void> {
  return keepingAnAdmin(scope, async (scope) => {
    if (!(await scope.db.user.count({ where: { id: userId } })))
      throw new Refusal(memberFailures.not_a_member);
    await recordAudit(scope, 'member.removed', userId, { grants: await endMembership(scope, userId) });
  });
}
