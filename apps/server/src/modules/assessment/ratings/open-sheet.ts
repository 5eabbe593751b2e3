import type { Plan } from '@postern/contract/plan';
import { ratingFailures } from '@postern/contract/ratings';
import type { RatingSheet } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withLockedPlan } from '../plan/read-plan.ts';

export async function engagementIdOf({ db }: Scope, candidateId: string): Promise<string> {
  return (await db.candidate.findUniqueOrThrow({ where: { id: candidateId } })).engagementId;
}

export async function isAgreed({ db }: Scope, candidateId: string): Promise<boolean> {
  return (await db.consensus.count({ where: { candidateId, agreedAt: { not: null } } })) > 0;
}

/** Runs `work` on the assessor's unsubmitted sheet, which it starts if need be, with the plan locked. */
export async function withOpenSheet<Result>(
  scope: Scope,
  key: { candidateId: string; assessorId: string },
  work: (scope: Scope, sheet: RatingSheet, plan: Plan) => Promise<Result>,
): Promise<Result> {
  const engagementId = await engagementIdOf(scope, key.candidateId);
  return withLockedPlan(scope, engagementId, async (scope, plan) => {
    const { db, workspaceId } = scope;
    const sheet = await db.ratingSheet.findFirst({ where: key });
    if (sheet && sheet.state !== 'draft') throw new Refusal(ratingFailures.ratings_locked);
    // Once there is a result everybody can see it, so a sheet started now would not be independent.
    if (!sheet && (await isAgreed(scope, key.candidateId))) throw new Refusal(ratingFailures.rating_over);
    const open = sheet ?? (await db.ratingSheet.create({ data: { workspaceId, engagementId, ...key } }));
    return work(scope, open, plan);
  });
}
