import type { Progress } from '@postern/contract/ratings';
import type { Scope } from '../../../platform/db/scope.ts';
import { readProgress } from './read-progress.ts';

export interface MissingRatings {
  engagementId: string;
  /** Sheets yet to be submitted. A candidate whom nobody has rated counts at least once. */
  missingRatings: number;
  /** Candidates whose sheets are all in, but whose result is not agreed. */
  awaitingConsensus: number;
}

function missingSheets({ assessors }: Progress): number {
  const outstanding = assessors.filter(({ state }) => state === 'draft' || state === 'not_started').length;
  return Math.max(outstanding, assessors.some(({ state }) => state === 'submitted') ? 0 : 1);
}

/** One entry for each of the engagements that has a plan. Agreed candidates lack nothing. */
export async function countMissingRatings(scope: Scope, engagementIds: string[]): Promise<MissingRatings[]> {
  const plans = await scope.db.plan.findMany({
    where: { engagementId: { in: engagementIds } },
    select: { engagementId: true },
  });
  const counts: MissingRatings[] = [];
  for (const { engagementId } of plans) {
    const candidates = await readProgress(scope, engagementId, {});
    const missing = candidates.filter(({ agreed }) => !agreed).map(missingSheets);
    counts.push({
      engagementId,
      missingRatings: missing.reduce((sum, count) => sum + count, 0),
      awaitingConsensus: missing.filter((count) => count === 0).length,
    });
  }
  return counts;
}
