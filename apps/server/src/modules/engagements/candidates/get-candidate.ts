import type { Candidate } from '@postern/contract/candidates';
import { reachOf } from '../../../platform/access/inheritance.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function getCandidate(
  scope: Scope,
  userId: string,
  candidateId: string,
): Promise<Omit<Candidate, 'level'>> {
  const candidate = await scope.db.candidate.findUniqueOrThrow({
    where: { id: candidateId },
    include: { engagement: true },
  });
  const { covers } = await reachOf(scope, userId, 'read');
  return { ...candidate, canReadEngagement: covers({ ...candidate, candidateId: null }) };
}
