import type { TestServer } from '../../../testing/server.ts';

export default async (server: TestServer, { workspaceId }: { workspaceId: string }) => {
  const { id } = await server.owner.api.services.create.mutate({ workspaceId, name: 'Made-up service' });
  return { serviceId: id };
};
