import type { InvitationState } from '@postern/contract/members';
import type { MemberInvitation } from '../../../generated/prisma/client.ts';
import { reachOf } from '../../../platform/access/inheritance.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function stateOf(scope: Scope, invitation: MemberInvitation): Promise<InvitationState> {
  const { expiresAt, endsAt, invitedById } = invitation;
  if (expiresAt <= new Date() || (endsAt && endsAt <= new Date())) return 'expired';
  // An invitation is only as good as its sender, or a removed admin could return through one of their own.
  const isEnabled = await scope.db.user.count({ where: { id: invitedById, disabledAt: null } });
  return isEnabled && (await reachOf(scope, invitedById, 'admin')).covers(invitation)
    ? 'open'
    : 'sender_lost_right';
}
