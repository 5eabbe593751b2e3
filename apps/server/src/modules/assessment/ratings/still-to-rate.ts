import { reachOf } from '../../../platform/access/inheritance.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/**
 * The ids of the candidates whom the acting user may yet rate, and whose scores they must therefore not see.
 * Whatever shows a colleague's score asks this first.
 */
export async function stillToRate(
  scope: Scope,
  { engagementId, candidateId }: Subject,
): Promise<Set<string>> {
  const { db, actorId } = scope;
  if (!actorId) return new Set();
  const candidates = await db.candidate.findMany({
    where: {
      engagementId,
      id: candidateId ?? undefined,
      AND: (await reachOf(scope, actorId, 'write')).candidates,
      OR: [
        { ratingSheets: { some: { assessorId: actorId, state: 'draft' } } },
        {
          ratingSheets: { none: { assessorId: actorId } },
          OR: [{ consensus: null }, { consensus: { agreedAt: null } }],
        },
      ],
    },
    select: { id: true },
  });
  return new Set(candidates.map(({ id }) => id));
}
