import { randomUUID } from 'node:crypto';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedPlan } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';

export default async ({ owner, workspaceId }: TestServer) => {
  const { engagementId } = await seedCandidate(owner, workspaceId);
  await seedPlan(owner, engagementId);
  const save = async () =>
    (await owner.api.planTemplates.save.mutate({ workspaceId, engagementId, name: randomUUID() })).id;
  return {
    planTemplateId: await save(),
    inputs: {
      'planTemplates.save': { engagementId, name: randomUUID() },
      'planTemplates.copy': { engagementId: (await seedCandidate(owner, workspaceId)).engagementId },
      'planTemplates.delete': { planTemplateId: await save() },
    },
  };
};
