import type { Scope } from '../../../platform/db/scope.ts';

/** An engagement's documents that no recipient can see. */
export function listUnreleased(
  { db }: Scope,
  engagementId: string,
): Promise<{ title: string; candidate: { id: string; name: string } | null }[]> {
  return db.document.findMany({
    where: { engagementId, releasedToCompanyAt: null, releasedToCandidateAt: null },
    select: { title: true, candidate: { select: { id: true, name: true } } },
    orderBy: { id: 'asc' },
  });
}
