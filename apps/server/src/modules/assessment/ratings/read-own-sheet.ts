import type { OwnSheet } from '@postern/contract/ratings';
import type { Scope } from '../../../platform/db/scope.ts';
import { markOf } from '../plan/marks.ts';
import { readPlan } from '../plan/read-plan.ts';
import { engagementIdOf, isAgreed } from './open-sheet.ts';

export async function readOwnSheet(scope: Scope, assessorId: string, candidateId: string): Promise<OwnSheet> {
  const sheet = await scope.db.ratingSheet.findFirst({
    where: { candidateId, assessorId },
    include: { ratings: true },
  });
  return {
    plan: await readPlan(scope, await engagementIdOf(scope, candidateId)),
    state: sheet?.state ?? 'not_started',
    agreed: await isAgreed(scope, candidateId),
    ratings: sheet?.ratings.map((rating) => ({ ...rating, score: markOf(rating) })) ?? [],
  };
}
