import { recordAudit } from '../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../platform/db/scope.ts';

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
