import { memberFailures } from '@postern/contract/members';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { keepingAnAdmin } from './keep-an-admin.ts';

/** Also withdraws the invitations to their address, which would let them back in. */
export function removeMember(scope: Scope, userId: string): Promise<void> {
  return keepingAnAdmin(scope, async (scope) => {
    const user = await scope.db.user.findFirst({ where: { id: userId } });
    if (!user) throw new Refusal(memberFailures.not_a_member);
    const { count } = await scope.db.permission.deleteMany({ where: { userId } });
    if (user.email) await scope.db.memberInvitation.deleteMany({ where: { email: user.email } });
    await recordAudit(scope, 'member.removed', userId, { grants: count });
  });
}
