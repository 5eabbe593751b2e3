import type { Approval } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { inBatches } from '../reports/batches.ts';
import { draftReports } from '../reports/draft-reports.ts';
import { findStanding } from '../reports/standings.ts';
import { targetIdOf } from '../reports/versions.ts';

/** The target ids of those of an engagement's approvals whose report still says the same. */
export async function findCurrent(
  scope: Scope,
  engagementId: string,
  approvals: Pick<Approval, 'targetId' | 'basis' | 'fingerprint'>[],
): Promise<Set<string>> {
  const found = await inBatches(approvals, async (batch) => {
    const standings = await Promise.all(
      batch.map(({ targetId }) => findStanding(scope, engagementId, targetId)),
    );
    // Another basis may still give the same report, as after a change to a text for the other audience.
    const inDoubt = batch.filter(({ basis }, at) => standings[at]?.basis !== basis);
    const drafts = await draftReports(scope, engagementId, inDoubt);
    const fingerprints = new Map(drafts.map((draft) => [targetIdOf(draft), draft.fingerprint]));
    return batch.filter(
      (one) => !inDoubt.includes(one) || fingerprints.get(one.targetId) === one.fingerprint,
    );
  });
  return new Set(found.flat().map(({ targetId }) => targetId));
}
