import type { TestServer } from '../../../testing/server.ts';
import type { Values } from '../../../testing/walk.ts';

export default async ({ owner }: TestServer, { engagementId }: Values) => {
  const { id: linkId } = await owner.api.links.issue.mutate({
    audience: 'company',
    targetId: String(engagementId),
    contactName: 'With a code',
    contactEmail: 'code@example.com',
    requireCode: true,
  });
  return { inputs: { 'links.makePasscode': { linkId } } };
};
