import type { Mark } from '@postern/contract/plan';
import type { TestUser } from './server.ts';

/** Three competencies and two exercises in four cells, on a scale of five. */
export const PLAN_INPUT = {
  version: 0,
  scale: ['Weak', 'Limited', 'Solid', 'Strong', 'Outstanding'].map((label) => ({
    label,
    description: `${label} for the role`,
  })),
  exercises: [{ name: 'Case study' }, { name: 'Role play' }],
  competencies: [
    { name: 'Analysis', description: 'Finds what matters', ratedIn: [0] },
    { name: 'Communication', description: 'Listens and explains', ratedIn: [0, 1] },
    { name: 'Leadership', description: 'Gives direction', ratedIn: [1] },
  ],
};

export async function seedPlan({ api }: TestUser, engagementId: string) {
  await api.plan.save.mutate({ engagementId, ...PLAN_INPUT });
  return (await api.plan.get.query({ engagementId }))!;
}

/** Rates the plan's cells in order, and submits. */
export async function seedRatings(
  { api }: TestUser,
  candidateId: string,
  scores: Mark[] = [4, 3, 3, 2],
  evidence = 'Raw evidence',
) {
  const { plan } = await api.ratings.mine.query({ candidateId });
  for (const [index, score] of scores.entries()) {
    await api.ratings.save.mutate({
      candidateId,
      cellId: plan!.cells[index]!.id,
      score,
      evidence,
      version: 0,
    });
  }
  await api.ratings.submit.mutate({ candidateId, restNotObserved: true });
}

/** Agrees on a result, or corrects it. The engagement needs a plan. */
export async function seedConsensus(
  { api }: TestUser,
  candidateId: string,
  scores: Mark[] = [4, 3, 'not_observed'],
  summary = 'A made-up summary.',
) {
  await api.ratings.abstain.mutate({ subjectType: 'candidate', subjectId: candidateId });
  const { plan, result } = await api.consensus.get.query({ candidateId });
  await api.consensus.save.mutate({
    candidateId,
    version: result!.version,
    summary,
    scores: plan!.competencies.map(({ id }, index) => ({ competencyId: id, score: scores[index] ?? null })),
    agree: true,
  });
}
