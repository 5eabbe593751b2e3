import type { CreateServiceInput, IssuedCredential } from '@postern/contract/services';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { writeGrant } from '../members/grant-level.ts';
import { issueKey } from './issue-key.ts';

export function createService(
  scope: Scope,
  { workspaceId, name, level }: CreateServiceInput,
): Promise<IssuedCredential> {
  return scope.transact(async (scope) => {
    const { id } = await scope.db.user.createService(name);
    await scope.db.service.create({ data: { id, workspaceId } });
    await recordAudit(scope, 'service.created', id);
    if (level) await writeGrant(scope, { workspaceId, engagementId: null, candidateId: null }, id, level);
    return issueKey(scope, id);
  });
}
