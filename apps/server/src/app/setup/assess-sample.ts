import type { Language } from '@postern/contract/common';
import type { Mark } from '@postern/contract/plan';
import {
  saveConsensus,
  savePlan,
  saveRating,
  submitRatings,
  withLockedPlan,
} from '../../modules/assessment/index.ts';
import type { Scope } from '../../platform/db/scope.ts';
import { SAMPLE_ASSESSMENT_TEXTS } from './sample-assessment-texts.ts';

const RATED_IN = [[0, 2], [0, 1], [1, 2], [1]];

// Two candidates are agreed, the third awaits the consensus, and the last is left for the user to rate.
const MARKS: { rated: Mark[]; agreed?: number[] }[] = [
  { rated: [5, 4, 4, 4, 3, 5, 4], agreed: [5, 4, 4, 3] },
  { rated: [2, 3, 4, 4, 5, 3, 3], agreed: [2, 4, 3, 5] },
  { rated: [4, 3, 3, 2, 'not_observed', 4, 4] },
];

/** Gives the sample engagement a plan, and made-up ratings in the name of the user who asked for it. */
export async function assessSample(
  scope: Scope,
  userId: string,
  {
    engagementId,
    candidateIds,
    language,
  }: { engagementId: string; candidateIds: string[]; language: Language },
): Promise<void> {
  const texts = SAMPLE_ASSESSMENT_TEXTS[language];
  const evidenceFor = (score: Mark): string =>
    typeof score === 'number' ? (texts.evidence[Math.sign(score - 3) + 1] ?? '') : '';
  await savePlan(scope, {
    engagementId,
    version: 0,
    scale: texts.scale.map(([label, description]) => ({ label, description })),
    exercises: texts.exercises.map((name) => ({ name })),
    competencies: texts.competencies.map(([name, description], at) => ({
      name,
      description,
      ratedIn: RATED_IN[at] ?? [],
    })),
  });

  await withLockedPlan(scope, engagementId, async (scope, plan) => {
    for (const [index, candidateId] of candidateIds.entries()) {
      const { rated, agreed } = MARKS[index] ?? {};
      if (!rated) continue;
      for (const [at, { id: cellId }] of plan.cells.entries()) {
        const score = rated[at] ?? null;
        await saveRating(scope, userId, {
          candidateId,
          cellId,
          score,
          evidence: evidenceFor(score),
          version: 0,
        });
      }
      await submitRatings(scope, userId, { candidateId, restNotObserved: false });
      if (!agreed) continue;
      const scores = plan.competencies.map(({ id }, at) => ({
        competencyId: id,
        score: agreed[at] ?? null,
        comment: '',
      }));
      await saveConsensus(scope, {
        candidateId,
        version: 0,
        summary: texts.summaries[index] ?? '',
        scores,
        agree: true,
      });
    }
  });
}
