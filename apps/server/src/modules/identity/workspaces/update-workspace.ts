import type { UpdateWorkspaceInput } from '@postern/contract/workspaces';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function updateWorkspace(
  scope: Scope,
  { workspaceId, ...changes }: UpdateWorkspaceInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.workspace.update({ where: { id: workspaceId }, data: changes });
    await recordAudit(scope, 'workspace.updated', workspaceId, fieldsOf(changes));
  });
}
