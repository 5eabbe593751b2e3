import type { Recommendation } from '@postern/contract/consensus';
import type { Mark } from '@postern/contract/plan';
import { ratingFailures } from '@postern/contract/ratings';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { markOf } from '../plan/marks.ts';
import { engagementIdOf } from '../ratings/open-sheet.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';

export interface CandidateAssessment {
  sheets: {
    assessorId: string | null;
    submittedAt: string | null;
    ratings: { competency: string; exercise: string; score: Mark; evidence: string }[];
  }[];
  consensus: {
    agreedAt: string | null;
    summary: string;
    companySummary: string;
    recommendation: Recommendation | null;
    scores: { competency: string; score: Mark; comment: string }[];
  } | null;
}

/** All that is held about a candidate, drafts included. Refuses someone who may yet rate them, rather than leave anything out. */
export async function readCandidateAssessment(
  scope: Scope,
  candidateId: string,
): Promise<CandidateAssessment> {
  const sheets = await scope.db.ratingSheet.findMany({
    where: { candidateId, ratings: { some: {} } },
    include: { ratings: { include: { cell: { include: { competency: true, exercise: true } } } } },
    orderBy: { id: 'asc' },
  });
  const consensus = await scope.db.consensus.findUnique({
    where: { candidateId },
    include: { scores: { include: { competency: true }, orderBy: { competency: { position: 'asc' } } } },
  });
  if (consensus || sheets.some(({ assessorId }) => assessorId !== scope.actorId)) {
    const subject = { engagementId: await engagementIdOf(scope, candidateId), candidateId };
    if ((await stillToRate(scope, subject)).size > 0) throw new Refusal(ratingFailures.ratings_hidden);
  }

  return {
    sheets: sheets.map(({ assessorId, submittedAt, ratings }) => ({
      assessorId,
      submittedAt: submittedAt?.toISOString() ?? null,
      ratings: ratings.map(({ cell, ...rating }) => ({
        competency: cell.competency.name,
        exercise: cell.exercise.name,
        score: markOf(rating),
        evidence: rating.evidence,
      })),
    })),
    consensus: consensus && {
      agreedAt: consensus.agreedAt?.toISOString() ?? null,
      summary: consensus.summary,
      companySummary: consensus.companySummary,
      recommendation: consensus.recommendation,
      scores: consensus.scores.map((row) => ({
        competency: row.competency.name,
        score: markOf(row),
        comment: row.comment,
      })),
    },
  };
}
