import type { PrivacyStatement } from '@postern/contract/privacy';
import type { InstallationScope } from '../../platform/db/scope.ts';
import { getPrivacySettings } from './settings.ts';

export async function readStatement(
  installation: InstallationScope,
  workspaceId: string,
): Promise<PrivacyStatement | null> {
  const scope = installation.within(workspaceId);
  const workspace = await scope.db.workspace.findFirst();
  return workspace && { ...workspace, ...(await getPrivacySettings(scope)), workspaceName: workspace.name };
}
