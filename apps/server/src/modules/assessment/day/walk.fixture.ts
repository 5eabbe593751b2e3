import { seedCandidate } from '../../../testing/seed.ts';
import { seedPlan } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';

export default async ({ owner, workspaceId }: TestServer) => {
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const { exercises } = await seedPlan(owner, engagementId);
  return { inputs: { 'day.saveNotepad': { candidateId, exerciseId: exercises[0]!.id, version: 0 } } };
};
