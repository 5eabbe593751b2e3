import { seedCandidate } from '../../../testing/seed.ts';
import { PLAN_INPUT, seedConsensus, seedPlan, seedRatings } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';

/** Covers the import, plan and ratings too. Each mutation gets a subject that no other changes. */
export default async ({ owner, workspaceId }: TestServer) => {
  const fresh = () => seedCandidate(owner, workspaceId);
  const { engagementId, candidateId } = await fresh();
  const another = async () => (await owner.api.candidates.create.mutate({ engagementId, name: 'Walk' })).id;
  const plan = await seedPlan(owner, engagementId);
  const [rated, agreed, chaired] = [await another(), await another(), await another()];
  await seedRatings(owner, rated);
  await seedConsensus(owner, agreed);
  await owner.api.ratings.abstain.mutate({ subjectType: 'candidate', subjectId: chaired });

  return {
    inputs: {
      'candidates.import': { fileName: 'walk.csv', base64: btoa('Name\nWalk Example') },
      'plan.save': { ...PLAN_INPUT, engagementId: (await fresh()).engagementId },
      'plan.copy': { engagementId: (await fresh()).engagementId, sourceEngagementId: engagementId },
      'ratings.save': { candidateId, cellId: plan.cells[0]!.id, score: 3, version: 0 },
      'ratings.submit': { candidateId: await another(), restNotObserved: true },
      'ratings.abstain': { subjectType: 'candidate', subjectId: await another() },
      'ratings.reopen': { candidateId: rated, userId: owner.id },
      'consensus.save': { candidateId: chaired, version: 0, scores: [], agree: false },
      'washUp.turn': { engagementId, candidateId },
      'consensus.reopen': { candidateId: agreed },
      'GET /admin/files/results/:engagementId': { engagementId },
    },
  };
};
