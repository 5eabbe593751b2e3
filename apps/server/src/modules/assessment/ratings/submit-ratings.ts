import { ratingFailures, type SubmitRatingsInput } from '@postern/contract/ratings';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withOpenSheet } from './open-sheet.ts';

export function submitRatings(
  scope: Scope,
  assessorId: string,
  { candidateId, restNotObserved, openCells = Number.POSITIVE_INFINITY }: SubmitRatingsInput,
): Promise<void> {
  return withOpenSheet(scope, { candidateId, assessorId }, async (scope, sheet, plan) => {
    const { db, workspaceId } = scope;
    const { id: sheetId, engagementId } = sheet;
    const undecided = { sheetId, score: null, notObserved: false };
    await db.rating.createMany({
      data: plan.cells.map(({ id }) => ({
        ...undecided,
        workspaceId,
        engagementId,
        cellId: id,
        evidence: '',
        version: 0,
      })),
      skipDuplicates: true,
    });
    const { count } = await db.rating.updateMany({
      where: undecided,
      data: { notObserved: true, version: { increment: 1 } },
    });
    if (count > (restNotObserved ? openCells : 0))
      throw new Refusal(ratingFailures.ratings_incomplete, { cells: count });

    await db.ratingSheet.update({
      where: { id: sheetId },
      data: { state: 'submitted', submittedAt: new Date() },
    });
    await recordAudit(scope, 'candidate.ratings_submitted', candidateId);
  });
}
