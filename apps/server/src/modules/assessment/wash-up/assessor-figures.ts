import type { AssessorFigures, Figure } from '@postern/contract/wash-up';
import type { Scope } from '../../../platform/db/scope.ts';
import { listAgreed } from '../consensus/read-agreed-results.ts';
import { readOriginals, type SubmittedRating } from '../ratings/read-originals.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';

const AGREES_WITHIN = 0.5;

type Scored = SubmittedRating & { score: number };

function meanOf(values: number[]): Figure {
  const count = values.length;
  return { value: count > 0 ? values.reduce((sum, value) => sum + value) / count : null, count };
}

function groupBy(ratings: Scored[], keyOf: (rating: Scored) => string): Map<string, Scored[]> {
  const groups = new Map<string, Scored[]>();
  for (const rating of ratings) groups.set(keyOf(rating), [...(groups.get(keyOf(rating)) ?? []), rating]);
  return groups;
}

function cellOf({ candidateId, exerciseId, competencyId }: Scored): string {
  return [candidateId, exerciseId, competencyId].join();
}

/**
 * Compares each score with those given for the same performance, since assessors see different candidates.
 * Only candidates with an agreed result count, so the figures cannot steer a rating that is still to come.
 */
export async function readAssessorFigures(scope: Scope, engagementId: string): Promise<AssessorFigures[]> {
  const subject = { engagementId, candidateId: null };
  const hidden = await stillToRate(scope, subject);
  const counted = new Set(
    (await listAgreed(scope, engagementId)).map(({ id }) => id).filter((id) => !hidden.has(id)),
  );
  const ratings = (await readOriginals(scope, subject)).filter(
    (rating): rating is Scored => typeof rating.score === 'number' && counted.has(rating.candidateId),
  );
  const results = await scope.db.agreedScore.findMany({ where: { engagementId } });
  const agreedScores = new Map(results.map((row) => [[row.candidateId, row.competencyId].join(), row.score]));
  const cells = groupBy(ratings, cellOf);

  function aboveColleagues(rating: Scored): number[] {
    const others = cells.get(cellOf(rating))?.filter((other) => other !== rating) ?? [];
    const { value } = meanOf(others.map(({ score }) => score));
    return value === null ? [] : [rating.score - value];
  }
  function aboveResult({ candidateId, competencyId, score }: Scored): number[] {
    const agreed = agreedScores.get([candidateId, competencyId].join());
    return typeof agreed === 'number' ? [score - agreed] : [];
  }

  return [...groupBy(ratings, ({ assessorId }) => assessorId ?? '')]
    .filter(([userId]) => userId !== '')
    .map(([userId, own]) => {
      const distances = own.flatMap(aboveColleagues);
      return {
        userId,
        name: own[0]?.assessorName ?? '',
        mean: meanOf(own.map(({ score }) => score)),
        leniency: meanOf(distances),
        agreement: meanOf(distances.map((distance) => (Math.abs(distance) <= AGREES_WITHIN ? 1 : 0))),
        againstResult: meanOf(own.flatMap(aboveResult)),
      };
    })
    .sort((first, second) => first.name.localeCompare(second.name));
}
