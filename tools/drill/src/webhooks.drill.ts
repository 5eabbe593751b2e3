import { setTimeout as sleep } from 'node:timers/promises';
import { type PosternEvent, verifyWebhook } from '@postern/sdk';
import { seedDocument } from '@postern/server/testing/seed';
import type { TestUser } from '@postern/server/testing/server';
import { startReceiver } from '@postern/testkit/receiver';
import { expect, it, onTestFinished } from 'vitest';
import { statusOf } from './rig/clients.ts';
import { startCluster } from './rig/cluster.ts';
import { type Firm, seedFirm } from './rig/firm.ts';
import { times } from './rig/options.ts';

const RELEASES = 24;
/** One more than a replica sends at once, so both have deliveries under way. */
const HELD = 5;

async function addDocuments({ sdk, staff, engagementId }: Firm): Promise<string[]> {
  const { id } = await sdk.candidates.create({ engagementId, name: 'Made-up candidate' });
  const ids: string[] = [];
  while (ids.length < RELEASES) ids.push(await seedDocument(staff as TestUser, id, `${ids.length}.pdf`));
  return ids;
}

/** Reads the feed through nginx all along. The function that it gives reads to the end, and stops. */
function followFeed({ sdk, workspaceId }: Firm): () => Promise<PosternEvent[]> {
  const events: PosternEvent[] = [];
  let isRunning = true;
  async function catchUp(): Promise<void> {
    for await (const event of sdk.events.list.all({ workspaceId, cursor: events.at(-1)?.id }))
      events.push(event);
  }
  const following = (async () => {
    while (isRunning) await Promise.all([statusOf(catchUp()), sleep(100)]);
  })();
  async function stop(): Promise<void> {
    isRunning = false;
    await following;
  }
  onTestFinished(stop);
  return () =>
    stop()
      .then(catchUp)
      .then(() => events);
}

it('delivers every event when a replica is killed during deliveries', async ({ annotate }) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const { url, replicas } = await startCluster({ WEBHOOK_ALLOWED_HOSTS: `127.0.0.1:${receiver.port}` });
  const firm = await seedFirm(url);
  const { sdk, workspaceId } = firm;
  const type = 'document.released';
  const { secret } = await sdk.webhooks.create({ workspaceId, url: receiver.url, eventTypes: [type] });
  const finishFeed = followFeed(firm);
  const released: string[] = [];
  // A request that was under way at a kill gets a 503, so only a later attempt can count.
  const taken = new Map<string, unknown>();

  for (let round = 0; round < times(10, 1); round++) {
    const victim = replicas[round % 2 === 0 ? 0 : 1];
    const documentIds = await addDocuments(firm);
    const held: ((status: number) => void)[] = [];
    receiver.answer = () => new Promise((resolve) => held.push(resolve));
    const release = (documentId: string): Promise<number> =>
      statusOf(sdk.documents.release({ documentId, audience: 'company' }));
    const before = await Promise.all(documentIds.slice(0, RELEASES / 2).map(release));
    await expect.poll(() => held.length, { message: 'deliveries under way' }).toBeGreaterThanOrEqual(HELD);
    const during = documentIds.slice(RELEASES / 2).map(release);
    await Promise.race(during);
    await victim.kill();

    receiver.answer = ({ body, headers }) => {
      const event = verifyWebhook(body, headers, secret);
      taken.set(event.id, event);
      return 204;
    };
    for (const answer of held) answer(503);
    const statuses = [...before, ...(await Promise.all(during))];
    for (const documentId of documentIds.filter((_id, index) => statuses[index] !== 200))
      await expect.poll(() => release(documentId)).toBe(200);
    released.push(...documentIds);
    // While the victim is still down, so the survivor has to take its deliveries over.
    await expect.poll(() => taken.size, { message: 'events delivered' }).toBe(released.length);
    await victim.start();
  }

  const feed = (await finishFeed()).filter((event) => event.type === type);
  expect(feed.map(({ data }) => data.documentId).sort(), 'one event for each release').toEqual(
    released.sort(),
  );
  expect(taken, 'what was delivered is what the feed lists').toEqual(
    new Map(feed.map((event) => [event.id, event])),
  );
  await annotate(`${taken.size} events were delivered in ${receiver.requests.length} attempts.`);
});
