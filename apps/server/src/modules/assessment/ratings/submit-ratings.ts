import { ratingFailures, type SubmitRatingsInput } from '@postern/contract/ratings';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withSheet } from './open-sheet.ts';

/** Submits the input's exercise, or else those in `remit`, or else all. The last of them closes the sheet. */
export function submitRatings(
  scope: Scope,
  assessorId: string,
  { candidateId, exerciseId, restNotObserved, openCells = Number.POSITIVE_INFINITY }: SubmitRatingsInput,
  remit: string[] | null = null,
): Promise<void> {
  return withSheet(scope, { candidateId, assessorId }, async (scope, at) => {
    if (exerciseId && at.submittedIds.includes(exerciseId)) return;
    const { db, workspaceId } = scope;
    const { id: sheetId, engagementId } = await at.open({ exerciseId });
    const all = at.plan.cells.map((cell) => cell.exerciseId);
    const exerciseIds = exerciseId ? [exerciseId] : (remit ?? all);
    const cellIds = at.plan.cells.filter((cell) => exerciseIds.includes(cell.exerciseId)).map(({ id }) => id);
    if (cellIds.length === 0) throw new Refusal(ratingFailures.cell_removed);

    const undecided = { score: null, notObserved: false };
    const blank = { ...undecided, workspaceId, engagementId, sheetId, evidence: '', version: 0 };
    await db.rating.createMany({
      data: cellIds.map((cellId) => ({ ...blank, cellId })),
      skipDuplicates: true,
    });
    const unsubmitted = { sheetId, cellId: { in: cellIds }, submittedAt: null };
    const { count } = await db.rating.updateMany({
      where: { ...unsubmitted, ...undecided },
      data: { notObserved: true, version: { increment: 1 } },
    });
    if (count > (restNotObserved ? openCells : 0))
      throw new Refusal(ratingFailures.ratings_incomplete, { cells: count });

    const submittedAt = new Date();
    await db.rating.updateMany({
      where: unsubmitted,
      data: { submittedAt, lateAt: at.isLate ? submittedAt : undefined },
    });
    const done = [...at.submittedIds, ...exerciseIds];
    if ((at.duties ?? all).every((id) => done.includes(id)))
      await db.ratingSheet.update({ where: { id: sheetId }, data: { state: 'submitted', submittedAt } });
    if (exerciseId) await recordAudit(scope, 'candidate.exercise_submitted', candidateId, { exerciseId });
    else await recordAudit(scope, 'candidate.ratings_submitted', candidateId);
  });
}
