import type { Plan } from '@postern/contract/plan';
import { ratingFailures } from '@postern/contract/ratings';
import type { Prisma, RatingSheet } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withLockedPlan } from '../plan/read-plan.ts';
import { readDuties, SUBMITTED_RATINGS, submittedExercises } from './roster.ts';

export async function engagementIdOf({ db }: Scope, candidateId: string): Promise<string> {
  return (await db.candidate.findUniqueOrThrow({ where: { id: candidateId } })).engagementId;
}

export async function isAgreed({ db }: Scope, candidateId: string): Promise<boolean> {
  return (await db.consensus.count({ where: { candidateId, agreedAt: { not: null } } })) > 0;
}

export function ticksOf({ indicatorIds }: { indicatorIds: Prisma.JsonValue }): string[] {
  return Array.isArray(indicatorIds) ? indicatorIds.map(String) : [];
}

export interface SheetAtHand {
  plan: Plan;
  /** The exercises that are the assessor's. Null without an assignment. */
  duties: string[] | null;
  submittedIds: string[];
  /** The result has been agreed already. */
  isLate: boolean;
  /** Gives the sheet as a draft, started if need be. Refuses if it is closed, or the exercise is. */
  open(options: { exerciseId?: string; keepIfLate?: boolean }): Promise<RatingSheet>;
}

/** Runs `work` on one assessor's sheet of one candidate, with the plan locked. */
export async function withSheet<Result>(
  scope: Scope,
  key: { candidateId: string; assessorId: string },
  work: (scope: Scope, sheet: SheetAtHand) => Promise<Result>,
): Promise<Result> {
  const { candidateId, assessorId } = key;
  const engagementId = await engagementIdOf(scope, candidateId);
  return withLockedPlan(scope, engagementId, async (scope, plan) => {
    const { db, workspaceId } = scope;
    const sheet = await db.ratingSheet.findFirst({ where: key, include: { ratings: SUBMITTED_RATINGS } });
    const duties = await readDuties(scope, { engagementId, candidateId }, assessorId);
    const submittedIds = submittedExercises(sheet?.ratings ?? []);
    const isLate = await isAgreed(scope, candidateId);

    const open: SheetAtHand['open'] = async ({ exerciseId = '', keepIfLate }) => {
      if (!sheet) {
        // Once there is a result everybody can see it, so a sheet started now would not be independent.
        if (isLate && !keepIfLate && !duties) throw new Refusal(ratingFailures.rating_over);
        return db.ratingSheet.create({ data: { workspaceId, engagementId, ...key } });
      }
      if (submittedIds.includes(exerciseId)) throw new Refusal(ratingFailures.ratings_locked);
      if (sheet.state === 'draft') return sheet;
      // The timetable can give a further exercise to someone who had finished with the candidate.
      const isFurther = duties?.some((id) => !submittedIds.includes(id) && id === (exerciseId || id));
      if (sheet.state === 'abstained' || !isFurther) throw new Refusal(ratingFailures.ratings_locked);
      return db.ratingSheet.update({ where: { id: sheet.id }, data: { state: 'draft', submittedAt: null } });
    };
    return work(scope, { plan, duties, submittedIds, isLate, open });
  });
}
