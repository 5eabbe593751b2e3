import type { CreateServiceInput, IssuedCredential } from '@postern/contract/services';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { writeGrant } from '../members/grant-level.ts';
import { issueKey } from './issue-key.ts';

/** Takes the installation's scope, because a service is a user, and users belong to no workspace. */
export function createService(
  installation: InstallationScope,
  { workspaceId, name, level }: CreateServiceInput,
): Promise<IssuedCredential> {
  return installation.transact(async (installation) => {
    const { id } = await installation.db.user.create({ data: { kind: 'service', name } });
    const scope = installation.within(workspaceId);
    await scope.db.service.create({ data: { id, workspaceId } });
    await recordAudit(scope, 'service.created', id);
    if (level) await writeGrant(scope, { workspaceId, engagementId: null, candidateId: null }, id, level);
    return issueKey(scope, id);
  });
}
