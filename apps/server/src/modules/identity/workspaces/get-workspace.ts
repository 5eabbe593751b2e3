import type { Workspace } from '@postern/contract/workspaces';
import type { Scope } from '../../../platform/db/scope.ts';

export function getWorkspace({ db, workspaceId }: Scope): Promise<Workspace> {
  return db.workspace.findUniqueOrThrow({ where: { id: workspaceId } });
}
