import type { UpdateWorkspaceInput } from '@postern/contract/workspaces';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { getWorkspace } from './get-workspace.ts';

export function updateWorkspace(
  scope: Scope,
  { workspaceId, version: read, ...changes }: UpdateWorkspaceInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.lock('Workspace', { id: workspaceId });
    const version = nextVersion(await getWorkspace(scope), read);
    await scope.db.workspace.update({ where: { id: workspaceId }, data: { ...changes, version } });
    await recordAudit(scope, 'workspace.updated', workspaceId, fieldsOf(changes));
  });
}
