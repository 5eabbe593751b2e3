import type { TestServer } from '../../../testing/server.ts';

// No setting allows this address, so nothing ever connects to it.
const url = 'http://127.0.0.1:9/made-up';

export default async ({ owner, prisma }: TestServer, { workspaceId }: { workspaceId: string }) => {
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
