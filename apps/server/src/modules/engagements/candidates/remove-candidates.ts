import type { ErasedCounts } from '@postern/contract/privacy';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';

/**
 * The one way in which a candidate leaves the database, or without a `candidateId` all of an engagement's.
 * Their own rows and files go by cascade; each feature cuts out the copies that it keeps.
 * Call it inside a transaction.
 */
export async function removeCandidates(
  scope: Scope,
  subject: Subject,
): Promise<{ ids: string[]; counts: ErasedCounts }> {
  const { db } = scope;
  const { engagementId, candidateId } = subject;
  await lockEngagement(scope, engagementId);
  const chosen = { engagementId, id: candidateId ?? undefined };
  const ids = (await db.candidate.findMany({ where: chosen, select: { id: true } })).map(({ id }) => id);
  const counts: ErasedCounts = {};
  for (const { eraseCandidates } of scope.features)
    Object.assign(counts, await eraseCandidates?.(scope, { ...subject, ids }));
  counts.candidates = (await db.candidate.deleteMany({ where: { id: { in: ids } } })).count;
  return { ids, counts };
}

/** A filter for the rows that belong to those candidates. */
export function ofErased({ engagementId, candidateId }: Subject): {
  engagementId: string;
  candidateId: string | { not: null };
} {
  return { engagementId, candidateId: candidateId ?? { not: null } };
}

export async function removeEngagement(scope: Scope, engagementId: string): Promise<ErasedCounts> {
  const { counts } = await removeCandidates(scope, { engagementId, candidateId: null });
  await scope.db.engagement.deleteMany({ where: { id: engagementId } });
  return counts;
}
