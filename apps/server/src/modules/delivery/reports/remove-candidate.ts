import type { Scope } from '../../../platform/db/scope.ts';
import { redactVersions } from './redact-versions.ts';

/**
 * Takes one or more candidates out of every version of the company's report, and returns how many had them.
 * Call it in the transaction that deletes the candidate, whose own reports go with their row.
 */
export function removeCandidateFromReports(
  scope: Scope,
  { engagementId, candidateId }: { engagementId: string; candidateId: string | string[] },
): Promise<number> {
  const removed = new Set([candidateId].flat());
  return redactVersions(scope, { engagementId, targetIds: [engagementId] }, (snapshot) => ({
    ...snapshot,
    candidates: snapshot.candidates.filter(({ id }) => !removed.has(id)),
  }));
}
