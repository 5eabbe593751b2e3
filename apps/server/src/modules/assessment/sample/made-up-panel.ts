import { randomUUID } from 'node:crypto';
import type { Plan } from '@postern/contract/plan';
import type { Scope } from '../../../platform/db/scope.ts';
import { readRoster } from '../ratings/roster.ts';

export interface MadeUpAssessor {
  userId: string;
  email: string;
  isModerator: boolean;
}

export interface MadeUpRating {
  score: number;
  evidence: string;
  indicatorIds: string[];
}

/** Assigns users without an invitation, for the sample workspace. */
export async function assignMadeUp(
  { db, workspaceId }: Scope,
  terms: { engagementId: string; invitedById: string; endsAt: Date },
  panel: MadeUpAssessor[],
): Promise<void> {
  const invitedAt = new Date();
  await db.assignment.createMany({
    data: panel.map((assessor) => ({ workspaceId, name: '', invitedAt, ...terms, ...assessor })),
  });
}

/**
 * Submits what the timetable asks of each assessor, in two statements, so that setting up stays quick.
 * `rate` gives undefined for what is to be left to do.
 */
export async function rateMadeUp(
  scope: Scope,
  { engagementId, candidateIds, plan }: { engagementId: string; candidateIds: string[]; plan: Plan },
  rate: (userId: string, candidateId: string, cell: Plan['cells'][number]) => MadeUpRating | undefined,
): Promise<void> {
  const { db, workspaceId } = scope;
  const roster = await readRoster(scope, engagementId);
  const submitted = { workspaceId, engagementId, submittedAt: new Date() };
  const sheets = (await db.assignment.findMany({ where: { engagementId }, orderBy: { id: 'asc' } }))
    .flatMap(({ id, userId }) =>
      candidateIds.map((candidateId) => {
        const exerciseIds = roster.exercisesOf(id, candidateId);
        const sheetId = randomUUID();
        const ratings = plan.cells.flatMap((cell) => {
          const rating = userId && exerciseIds.includes(cell.exerciseId) && rate(userId, candidateId, cell);
          return rating
            ? { ...submitted, ...rating, sheetId, cellId: cell.id, notObserved: false, version: 1 }
            : [];
        });
        return {
          ratings,
          row: { ...submitted, id: sheetId, candidateId, assessorId: userId, state: 'submitted' as const },
        };
      }),
    )
    .filter(({ ratings }) => ratings.length > 0);
  await db.ratingSheet.createMany({ data: sheets.map(({ row }) => row) });
  await db.rating.createMany({ data: sheets.flatMap(({ ratings }) => ratings) });
}
