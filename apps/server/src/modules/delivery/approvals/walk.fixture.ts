import { seedCandidate } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';

/** The walks act as the owner, so one colleague writes and another is there to be asked. */
export default async (server: TestServer) => {
  const { owner, workspaceId } = server;
  const [author, reviewer] = [await server.addUser('write'), await server.addUser('write')];
  async function written() {
    const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
    await seedPlan(owner, engagementId);
    await seedConsensus(author, candidateId);
    const { fingerprint } = await owner.api.reports.ofCandidate.query({ candidateId });
    return { engagementId, audience: 'candidate' as const, targetId: candidateId, fingerprint: fingerprint! };
  }
  const waiting = await written();
  await author.api.approvals.request.mutate({ ...waiting, reviewerId: owner.id });
  const unasked = { ...(await written()), reviewerId: reviewer.id };
  return {
    inputs: {
      'approvals.setRule': { isRequired: false },
      'approvals.request': unasked,
      'approvals.requestAll': unasked,
      'approvals.approve': waiting,
      'approvals.return': waiting,
    },
  };
};
