import type { Original } from '@postern/contract/consensus';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { markOf } from '../plan/marks.ts';

export interface SubmittedRating extends Original {
  candidateId: string;
  competencyId: string;
}

/** Every submitted rating, by candidate, exercise and competency. Ask `stillToRate` before showing any. */
export async function readOriginals(
  { db }: Scope,
  { engagementId, candidateId }: Subject,
): Promise<SubmittedRating[]> {
  const ratings = await db.rating.findMany({
    where: { engagementId, sheet: { candidateId: candidateId ?? undefined, state: 'submitted' } },
    include: { cell: true, sheet: { select: { candidateId: true, assessor: { select: { name: true } } } } },
    orderBy: [
      { sheet: { candidateId: 'asc' } },
      { cell: { exercise: { position: 'asc' } } },
      { cell: { competency: { position: 'asc' } } },
      { sheetId: 'asc' },
    ],
  });
  return ratings.map(({ cell, sheet, ...rating }) => ({
    candidateId: sheet.candidateId,
    competencyId: cell.competencyId,
    exerciseId: cell.exerciseId,
    assessorName: sheet.assessor?.name ?? '',
    score: markOf(rating),
    evidence: rating.evidence,
  }));
}
