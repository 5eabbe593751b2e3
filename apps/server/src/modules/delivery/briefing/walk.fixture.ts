import { seedCandidate } from '../../../testing/seed.ts';
import type { TestServer } from '../../../testing/server.ts';

export default async ({ owner, workspaceId }: TestServer) => {
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  await owner.api.briefing.save.mutate({ engagementId, asksConsent: true });
  return { inputs: { 'briefing.recordConsent': { candidateId } } };
};
