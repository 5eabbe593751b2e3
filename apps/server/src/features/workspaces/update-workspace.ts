import type { UpdateWorkspaceInput } from '@postern/contract/workspaces';
import type { Scope } from '../../db/scope.ts';
import { fieldsOf, recordAudit } from '../audit/record-audit.ts';

export function updateWorkspace(
  scope: Scope,
  { workspaceId, ...changes }: UpdateWorkspaceInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.workspace.update({ where: { id: workspaceId }, data: changes });
    await recordAudit(scope, 'workspace.updated', workspaceId, fieldsOf(changes));
  });
}
