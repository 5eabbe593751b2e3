import type { Original } from '@postern/contract/consensus';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { markOf } from '../plan/marks.ts';
import { ticksOf } from './open-sheet.ts';

export interface SubmittedRating
  extends Pick<Original, 'exerciseId' | 'assessorName' | 'score' | 'evidence'> {
  candidateId: string;
  competencyId: string;
  assessorId: string | null;
  indicators: string[];
  /** When it arrived, if that was after the result had been agreed. */
  lateAt: Date | null;
}

/** Every submitted or late rating, by candidate, exercise and competency. Ask `stillToRate` before showing any. */
export async function readOriginals(
  { db }: Scope,
  { engagementId, candidateId }: Subject,
): Promise<SubmittedRating[]> {
  const ratings = await db.rating.findMany({
    where: {
      engagementId,
      sheet: { candidateId: candidateId ?? undefined },
      OR: [{ submittedAt: { not: null } }, { lateAt: { not: null }, sheet: { state: 'draft' } }],
    },
    include: {
      cell: true,
      sheet: { select: { candidateId: true, assessor: { select: { id: true, name: true } } } },
    },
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
    assessorId: sheet.assessor?.id ?? null,
    indicators: ticksOf(rating),
    lateAt: rating.lateAt,
  }));
}
