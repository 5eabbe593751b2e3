import type { CreateWorkspaceInput } from '@postern/contract/workspaces';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { writeGrant } from '../members/grant-level.ts';

/** The user becomes its admin, and the person whom recipients are told to ask. */
export function createWorkspace(
  installation: InstallationScope,
  userId: string,
  input: CreateWorkspaceInput & { isSample?: boolean },
): Promise<{ id: string }> {
  return installation.transact(async ({ db, within }) => {
    const user = await db.user.findUniqueOrThrow({ where: { id: userId } });
    const { id } = await db.workspace.create({
      data: { ...input, contactName: user.name, contactEmail: user.email ?? '' },
    });
    await recordAudit(within(id), 'workspace.created', id);
    await writeGrant(within(id), { workspaceId: id, engagementId: null, candidateId: null }, userId, 'admin');
    return { id };
  });
}
