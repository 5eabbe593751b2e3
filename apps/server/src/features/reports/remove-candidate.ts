import { reportSnapshot } from '@postern/contract/reports';
import type { Scope } from '../../db/scope.ts';
import { freeze } from './snapshot.ts';
import { lockReports } from './versions.ts';

/**
 * Takes one or more candidates out of every version of the company's report, and returns how many had them.
 * Those PDFs are deleted, and set anew when next asked for. Call it in the transaction that deletes
 * the candidate, whose own reports go with their row.
 */
export function removeCandidateFromReports(
  scope: Scope,
  { engagementId, candidateId }: { engagementId: string; candidateId: string | string[] },
): Promise<number> {
  const removed = new Set([candidateId].flat());
  return scope.transact(async (scope) => {
    await lockReports(scope, engagementId);
    let count = 0;
    for (const report of await scope.db.report.findMany({ where: { targetId: engagementId } })) {
      const snapshot = reportSnapshot.parse(report.snapshot);
      const candidates = snapshot.candidates.filter(({ id }) => !removed.has(id));
      if (candidates.length === snapshot.candidates.length) continue;
      const data = { ...freeze({ ...snapshot, candidates }), fileId: null };
      await scope.db.report.update({ where: { id: report.id }, data });
      count++;
    }
    return count;
  });
}
