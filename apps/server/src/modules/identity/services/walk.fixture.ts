import type { TestServer } from '../../../testing/server.ts';

export default async (server: TestServer, { workspaceId }: { workspaceId: string }) => {
  const { id } = await server.owner.api.services.create.mutate({ workspaceId, name: 'Made-up service' });
  const key = await server.owner.api.services.createKey.mutate({ serviceId: id });
  return { serviceId: id, apiKeyId: key.id };
};
