import { type JoinDetails, memberFailures } from '@postern/contract/members';
import { atLeast, hashToken } from '@postern/guards';
import type { MemberInvitation } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getWorkspace } from '../workspaces/get-workspace.ts';
import { writeGrant } from './grant-level.ts';
import { stateOf } from './invitation-state.ts';

export async function findInvitation(scope: InstallationScope, token: string): Promise<MemberInvitation> {
  const invitation = await scope.db.memberInvitation.findUnique({
    where: { tokenHash: hashToken(token) },
  });
  if (invitation && (await stateOf(scope.within(invitation.workspaceId), invitation)) === 'open')
    return invitation;
  throw new Refusal(memberFailures.invitation_invalid);
}

export async function describeInvitation(scope: InstallationScope, token: string): Promise<JoinDetails> {
  const { email, level, workspaceId } = await findInvitation(scope, token);
  const workspace = await getWorkspace(scope.within(workspaceId));
  const hasAccount = (await scope.db.user.count({ where: { email } })) > 0;
  return { email, level, workspaceName: workspace.name, hasAccount };
}

/** Never lowers a level that the user already holds. */
export function acceptInvitation(
  installation: InstallationScope,
  userId: string,
  token: string,
): Promise<{ workspaceId: string }> {
  return installation.actingAs(userId).transact(async (installation) => {
    const invitation = await findInvitation(installation, token);
    const { id, workspaceId, entityId, level } = invitation;
    const user = await installation.db.user.findUniqueOrThrow({ where: { id: userId } });
    if (user.email !== invitation.email) throw new Refusal(memberFailures.invitation_for_other);

    const scope = installation.within(workspaceId);
    const { count } = await scope.db.memberInvitation.deleteMany({ where: { id } });
    if (count === 0) throw new Refusal(memberFailures.invitation_invalid);
    const held = await scope.db.permission.findFirst({ where: { userId, entityId } });
    await recordAudit(scope, 'memberInvitation.accepted', id);
    // It is the sender who gives the level, and the log must say so.
    const sender = installation.actingAs(invitation.invitedById).within(workspaceId);
    if (!held || !atLeast(held.level, level)) await writeGrant(sender, invitation, userId, level);
    return { workspaceId };
  });
}
