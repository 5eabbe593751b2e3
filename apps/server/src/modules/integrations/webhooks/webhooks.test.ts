import { type Received, startReceiver } from '@postern/testkit/receiver';
import { Webhook } from 'standardwebhooks';
import { expect, it, onTestFinished } from 'vitest';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import { refusal } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { AT_ONCE } from './queue-deliveries.ts';
import { RETRY_SECONDS } from './settle-attempt.ts';

const env = { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' };
const server = useServer({ env });
const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

async function addWebhook(
  { owner, workspaceId }: TestServer = server,
  eventTypes: 'document.released'[] = [],
) {
  const receiver = await startReceiver();
  const { webhooks } = owner.api;
  const { id: webhookId, secret } = await webhooks.create.mutate({
    workspaceId,
    url: receiver.url,
    eventTypes,
  });
  onTestFinished(async () => {
    await server.prisma.webhook.deleteMany({ where: { id: webhookId } });
    await receiver.stop();
  });
  return {
    receiver,
    webhookId,
    secret,
    deliveries: async () => (await webhooks.deliveries.query({ webhookId })).items,
    state: async () => (await webhooks.list.query({ workspaceId })).items.find(({ id }) => id === webhookId),
  };
}

async function release({ owner, workspaceId }: TestServer = server) {
  const subject = await seedCandidate(owner, workspaceId);
  const documentId = await seedDocument(owner, subject.candidateId);
  await owner.api.documents.release.mutate({ documentId, audience: 'company' });
  return { workspaceId, ...subject, documentId, audience: 'company' };
}

function isSignedWith(secret: string, { body, headers }: Received): boolean {
  try {
    return Boolean(new Webhook(secret).verify(body, headers));
  } catch {
    return false;
  }
}

it("posts its workspace's chosen events from its creation on, as the specification's library expects", async () => {
  await release();
  const { receiver, secret, deliveries } = await addWebhook(server, ['document.released']);
  const other = await server.addWorkspace();
  await release({ ...server, owner: other.admin, workspaceId: other.workspaceId });
  const data = await release();
  await server.owner.api.documents.withdraw.mutate({ documentId: data.documentId, audience: 'company' });
  const feed = await server.owner.api.events.list.query({ workspaceId: server.workspaceId });

  await soon(deliveries).toMatchObject([{ status: 'delivered', attempts: 1, httpStatus: 204 }]);
  expect(receiver.requests).toHaveLength(1);
  const { body, headers } = receiver.requests[0]!;
  const event = new Webhook(secret).verify(body, headers);
  expect(event).toEqual({
    id: headers['webhook-id'],
    type: 'document.released',
    timestamp: expect.any(String),
    data,
  });
  expect(feed.items).toContainEqual(event);
  const shown = [await server.owner.api.webhooks.list.query(data), await server.prisma.auditEntry.findMany()];
  expect(JSON.stringify([shown, server.logs])).not.toContain(secret);
});

it('backs off over a day, is switched off, and sends what waits once it is on again', async () => {
  const { receiver, webhookId, deliveries, state } = await addWebhook();
  const { webhooks } = server.owner.api;
  receiver.answer = () => 500;
  await release();
  await soon(deliveries).toMatchObject([{ status: 'pending', problem: 'status', httpStatus: 500 }]);
  await soon(state).toMatchObject({ offReason: null, failingSince: expect.any(String) });
  const skipTo = (attempts: number) =>
    server.prisma.webhookDelivery.updateMany({ where: { webhookId }, data: { attempts, dueAt: AT_ONCE } });

  await skipTo(5);
  await soon(deliveries).toMatchObject([{ attempts: 6, nextAttemptAt: expect.any(String) }]);
  const { lastAttemptAt, nextAttemptAt } = (await deliveries())[0]!;
  expect((Date.parse(nextAttemptAt!) - Date.parse(lastAttemptAt!)) / 3_600_000).toBeCloseTo(1, 0);

  const totalMs = RETRY_SECONDS.reduce((sum, seconds) => sum + seconds) * 1000;
  const failingSince = new Date(Date.now() - totalMs);
  await server.prisma.webhook.update({ where: { id: webhookId }, data: { failingSince } });
  await skipTo(RETRY_SECONDS.length);
  await soon(state).toMatchObject({ offReason: 'failing' });
  const deliveryId = (await deliveries())[0]!.id;
  expect(await refusal(webhooks.resend.mutate({ deliveryId }))).toMatchObject({ reason: 'webhook_off' });
  expect(new Set(receiver.requests.map(({ body }) => body)).size).toBe(1);

  await release();
  await soon(state).toMatchObject({ waitingCount: 2 });
  receiver.answer = () => 200;
  await webhooks.switch.mutate({ webhookId, isOn: true });
  await soon(deliveries).toMatchObject([{ status: 'delivered' }, { status: 'delivered' }]);
  expect(await state()).toMatchObject({ offReason: null, failingSince: null, waitingCount: 0 });
});

it('stops at a 410, and can skip what waits', async () => {
  const { receiver, webhookId, deliveries, state } = await addWebhook();
  receiver.answer = () => 410;
  await release();
  await soon(state).toMatchObject({ offReason: 'gone' });
  expect(await deliveries()).toMatchObject([{ status: 'pending', nextAttemptAt: null }]);
  await server.owner.api.webhooks.switch.mutate({ webhookId, isOn: true, skipWaiting: true });
  expect(await deliveries()).toMatchObject([{ status: 'skipped' }]);
  expect(await state()).toMatchObject({ offReason: null, waitingCount: 0 });
});

it('signs with the replaced secret too, for its grace only', async () => {
  const { receiver, webhookId, secret } = await addWebhook();
  const { webhooks } = server.owner.api;
  const secrets = [secret];
  async function validAfterRotating(graceHours: number) {
    secrets.push((await webhooks.rotate.mutate({ webhookId, graceHours })).secret);
    await webhooks.test.mutate({ webhookId });
    await soon(() => receiver.requests.length).toBe(1);
    const request = receiver.requests.pop()!;
    return secrets.map((one) => isSignedWith(one, request));
  }
  expect(await validAfterRotating(24)).toEqual([true, true]);
  expect(await validAfterRotating(0)).toEqual([false, false, true]);
});

it('lets a receiver that never answers hold up no job and no other webhook', async () => {
  const [slow, quick] = [await addWebhook(), await addWebhook()];
  slow.receiver.answer = () => new Promise(() => undefined);
  for (let count = 0; count < 12; count++) await server.owner.api.webhooks.test.mutate(slow);
  await soon(() => slow.receiver.requests.length).toBe(4);

  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  await seedPlan(server.owner, engagementId);
  await seedConsensus(server.owner, candidateId);
  await server.owner.api.reports.release.mutate({ audience: 'candidate', targetId: candidateId });
  await jobsDone(server);
  await soon(() => quick.receiver.requests.map(({ body }) => JSON.parse(body).type)).toContain(
    'report.released',
  );
  const tests = await slow.deliveries();
  expect(tests.filter(({ attempts }) => attempts === 0).length).toBeGreaterThan(0);
});

it('refuses a host that is not allowed, and an address that is none', async () => {
  const { receiver } = await addWebhook();
  const { owner, workspaceId } = server;
  const create = (url: string) => owner.api.webhooks.create.mutate({ workspaceId, url });
  const { id: webhookId } = await create(`http://localhost:${receiver.port}/`);
  await owner.api.webhooks.test.mutate({ webhookId });
  await soon(() => owner.api.webhooks.deliveries.query({ webhookId })).toMatchObject({
    items: [{ status: 'failed', problem: 'private_address' }],
  });
  expect(receiver.requests).toEqual([]);
  await owner.api.webhooks.remove.mutate({ webhookId });
  for (const url of [
    'postern',
    'http://',
    receiver.url.replace('http', 'ftp'),
    receiver.url.replace('//', '//a:b@'),
  ])
    expect(await refusal(create(url))).toMatchObject({ httpStatus: 400 });
});

it('is off after a restore, which brings back no removed webhook, replaced secret or revoked key', async () => {
  const own = await start({ env });
  const { workspaceId } = own;
  const { webhooks, services } = own.owner.api;
  const [kept, rotated, removed] = [await addWebhook(own), await addWebhook(own), await addWebhook(own)];
  const service = await services.create.mutate({ workspaceId, name: 'Made-up service' });
  const key = await services.createKey.mutate({ serviceId: service.id });
  const path = await backUp(own);
  await webhooks.rotate.mutate(rotated);
  await webhooks.remove.mutate(removed);
  await services.revokeKey.mutate({ apiKeyId: key.id });
  await release(own);
  const cursor = (await own.owner.api.events.list.query({ workspaceId })).items.at(-1)!.id;

  const { restored } = await restart(own, path);
  const { api } = restored.owner;
  await soon(async () => (await api.webhooks.list.query({ workspaceId })).items).toMatchObject([
    { id: kept.webhookId, offReason: 'restored' },
    { id: rotated.webhookId, offReason: 'secret_lost' },
  ]);
  expect(await refusal(api.webhooks.switch.mutate({ ...rotated, isOn: true }))).toMatchObject({
    reason: 'webhook_secret_lost',
  });
  expect(await restored.prisma.apiKey.count()).toBe(0);
  const data = await release(restored);
  expect((await api.events.list.query({ workspaceId, cursor })).items).toMatchObject([
    { type: 'workspace.restored' },
    { data },
  ]);
});
