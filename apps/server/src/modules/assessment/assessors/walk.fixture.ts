import type { TestServer } from '../../../testing/server.ts';
import type { Values } from '../../../testing/walk.ts';

export default async ({ owner }: TestServer, values: Values) => {
  const engagementId = String(values.engagementId);
  const invite = async (email: string) =>
    (await owner.api.assessors.invite.mutate({ engagementId, email, until: '2099-01-01' })).id;
  return {
    assignmentId: await invite('assessor@example.com'),
    inputs: { 'assessors.end': { assignmentId: await invite('leaver@example.com') } },
  };
};
