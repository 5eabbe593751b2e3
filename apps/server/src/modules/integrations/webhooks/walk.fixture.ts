import type { TestServer } from '../../../testing/server.ts';

export default async (server: TestServer, { workspaceId }: { workspaceId: string }) => {
  const { owner, prisma } = server;
  // The test's own server, so that a delivery could reach nothing else.
  const url = `${server.url}/made-up`;
  // The walks seed many times, and a workspace can have only a few.
  await prisma.webhook.deleteMany({ where: { workspaceId } });
  const { id: webhookId } = await owner.api.webhooks.create.mutate({
    workspaceId,
    url,
    eventTypes: ['account.erased'],
  });
  const { id: deliveryId } = await owner.api.webhooks.test.mutate({ webhookId });
  return { webhookId, deliveryId, inputs: { 'webhooks.create': { url } } };
};
