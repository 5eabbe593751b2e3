import type { Candidate } from '@postern/contract/candidates';
import type { Scope } from '../../../platform/db/scope.ts';

export async function getCandidate(
  { db, workspaceId }: Scope,
  userId: string,
  candidateId: string,
): Promise<Omit<Candidate, 'level'>> {
  const candidate = await db.candidate.findUniqueOrThrow({
    where: { id: candidateId },
    include: { engagement: true },
  });
  const grantsAbove = await db.permission.count({
    where: { userId, entityId: { in: [workspaceId, candidate.engagementId] } },
  });
  return { ...candidate, canReadEngagement: grantsAbove > 0 };
}
