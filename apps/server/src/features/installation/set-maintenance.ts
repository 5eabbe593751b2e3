import type { InstallationScope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function setMaintenance(scope: InstallationScope, maintenance: boolean): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.installation.updateMany({ data: { maintenance } });
    await recordAudit(
      scope,
      maintenance ? 'installation.maintenance_started' : 'installation.maintenance_ended',
      '1',
    );
  });
}
