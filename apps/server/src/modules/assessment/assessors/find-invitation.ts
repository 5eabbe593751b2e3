import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { Invitation } from '../../../platform/feature.ts';
import { isLinkOpen } from './assignment-state.ts';

export async function findAssessorInvitation(
  installation: InstallationScope,
  tokenHash: string,
): Promise<Invitation | null> {
  const row = await installation.db.assignment.findUnique({
    where: { tokenHash },
    include: { engagement: { select: { title: true } } },
  });
  if (!row || !(await isLinkOpen(installation.within(row.workspaceId), row))) return null;
  const { id, workspaceId, engagementId, email, provesAddress } = row;
  return {
    workspaceId,
    email,
    provesAddress,
    level: 'read',
    assessorFor: row.engagement.title,
    async accept(userId) {
      const scope = installation.within(workspaceId);
      const { count } = await scope.db.assignment.updateMany({
        where: { id, tokenHash },
        data: { userId, tokenHash: null },
      });
      if (count > 0) await recordAudit(scope, 'assignment.accepted', id, { engagementId });
      return count > 0;
    },
  };
}
