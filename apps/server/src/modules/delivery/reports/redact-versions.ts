import { type ReportSnapshot, reportSnapshot } from '@postern/contract/reports';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { freeze } from './snapshot.ts';

/**
 * The one exception to frozen versions: takes something out of all that these targets have, and returns
 * how many changed. Their PDFs are deleted, and set anew when next asked for.
 */
export function redactVersions(
  scope: Scope,
  { engagementId, targetIds }: { engagementId: string; targetIds: string[] },
  redact: (snapshot: ReportSnapshot) => ReportSnapshot,
): Promise<number> {
  return scope.transact(async (scope) => {
    await lockEngagement(scope, engagementId);
    let count = 0;
    for (const report of await scope.db.report.findMany({ where: { targetId: { in: targetIds } } })) {
      const snapshot = reportSnapshot.parse(report.snapshot);
      const redacted = freeze(redact(snapshot));
      if (redacted.fingerprint === freeze(snapshot).fingerprint) continue;
      await scope.db.report.update({ where: { id: report.id }, data: { ...redacted, fileId: null } });
      count++;
    }
    return count;
  });
}
