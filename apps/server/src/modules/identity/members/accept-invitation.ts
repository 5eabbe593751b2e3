import { type JoinDetails, memberFailures } from '@postern/contract/members';
import { atLeast, hashToken } from '@postern/guards';
import type { Permission } from '../../../generated/prisma/client.ts';
import { inForce } from '../../../platform/access/inheritance.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { Invitation } from '../../../platform/feature.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { isSsoRequired } from '../sso/requirement.ts';
import { getWorkspace } from '../workspaces/get-workspace.ts';
import { writeGrant } from './grant-level.ts';
import { stateOf } from './invitation-state.ts';

type Terms = Pick<Permission, 'level' | 'endsAt'>;

function isBetter(offered: Terms, held: Terms): boolean {
  if (offered.level !== held.level) return atLeast(offered.level, held.level);
  return held.endsAt !== null && (offered.endsAt === null || offered.endsAt > held.endsAt);
}

/** Accepting it never lowers a level that the user already holds. */
async function findMemberInvitation(
  installation: InstallationScope,
  tokenHash: string,
): Promise<Invitation | null> {
  const row = await installation.db.memberInvitation.findFirst({
    where: { OR: [{ tokenHash }, { mailedTokenHash: tokenHash }] },
  });
  if (!row) return null;
  const { id, workspaceId, entityId, email, level } = row;
  const scope = installation.within(workspaceId);
  if ((await stateOf(scope, row)) !== 'open') return null;
  return {
    workspaceId,
    email,
    level,
    provesAddress: row.provesAddress && row.mailedTokenHash === tokenHash,
    async accept(userId) {
      const { count } = await scope.db.memberInvitation.deleteMany({ where: { id } });
      if (count === 0) return false;
      const held = await scope.db.permission.findFirst({ where: { userId, entityId, ...inForce() } });
      await recordAudit(scope, 'memberInvitation.accepted', id);
      // It is the sender who gives the level, and the log must say so.
      const sender = installation.actingAs(row.invitedById).within(workspaceId);
      if (!held || isBetter(row, held)) await writeGrant(sender, row, userId, level, row.endsAt);
      return true;
    },
  };
}

export async function findInvitation(scope: InstallationScope, token: string): Promise<Invitation> {
  for (const find of [findMemberInvitation, ...scope.features.map((feature) => feature.findInvitation)]) {
    const invitation = await find?.(scope, hashToken(token));
    if (invitation) return invitation;
  }
  throw new Refusal(memberFailures.invitation_invalid);
}

export async function describeInvitation(scope: InstallationScope, token: string): Promise<JoinDetails> {
  const { email, level, assessorFor, workspaceId } = await findInvitation(scope, token);
  const workspace = await getWorkspace(scope.within(workspaceId));
  const hasAccount = (await scope.db.user.count({ where: { email } })) > 0;
  return {
    email,
    level,
    assessorFor,
    workspaceName: workspace.name,
    needsSso: await isSsoRequired(scope, email),
    hasAccount,
  };
}

export function acceptInvitation(
  installation: InstallationScope,
  userId: string,
  token: string,
): Promise<{ workspaceId: string }> {
  return installation.actingAs(userId).transact(async (installation) => {
    const { workspaceId, email, provesAddress, accept } = await findInvitation(installation, token);
    const user = await installation.db.user.findUniqueOrThrow({ where: { id: userId } });
    if (user.email !== email) throw new Refusal(memberFailures.invitation_for_other);
    if (!(await accept(userId))) throw new Refusal(memberFailures.invitation_invalid);
    if (provesAddress)
      await installation.db.user.update({ where: { id: userId }, data: { emailProvenAt: new Date() } });
    return { workspaceId };
  });
}
