import { useServer } from '@postern/server/testing/use-server';
import { expect, it } from 'vitest';
import { type Fault, startProxy } from './testing/proxy.ts';
import { addAccount, addService, failure } from './testing/service.ts';

const server = useServer();

async function through(path: string, faults: Fault[]) {
  const { url, seen } = await startProxy(server.url, path, faults);
  return { seen, postern: (await addService(server)).connect({ url }) };
}

it('retries a query through a lost connection, a 503 and a 502', async () => {
  const { postern, seen } = await through('auth.me', ['drop', { status: 503 }, { status: 502 }]);
  expect((await postern.auth.me()).workspaces[0]!.id).toBe(server.workspaceId);
  expect(seen).toHaveLength(4);
});

it('waits for Retry-After, unless that is longer than it may wait', async () => {
  const limited = (after: string): Fault => ({ status: 429, headers: { 'retry-after': after } });
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  const { postern, seen } = await through('auth.me', [limited('1'), limited(inAnHour)]);
  const error = await failure(postern.auth.me());
  expect([error.reason, seen.length]).toEqual(['rate_limited', 2]);
  expect(error.retryAfterMs).toBeGreaterThan(3_000_000);
  expect(seen[1]!.at - seen[0]!.at).toBeGreaterThanOrEqual(1000);
});

it('reports maintenance with the server’s own delay', async () => {
  const postern = (await addService(server)).connect();
  await server.owner.api.installation.setMaintenance.mutate({ maintenance: true });
  const error = await failure(postern.engagements.list({ workspaceId: server.workspaceId }));
  await server.owner.api.installation.setMaintenance.mutate({ maintenance: false });
  expect(error).toMatchObject({ reason: 'maintenance', status: 503, retryAfterMs: 120_000 });
});

it.each<Fault>([
  { status: 500 },
  { status: 200 },
  { status: 302, headers: { location: '/admin/trpc/auth.me' } },
])('neither retries nor believes %j', async (fault) => {
  const { postern, seen } = await through('auth.me', [fault]);
  expect([(await failure(postern.auth.me())).reason, seen.length]).toEqual(['unexpected_answer', 1]);
});

it('retries a mutation through lost answers, and makes the change once', async () => {
  const { postern, seen } = await through('engagements.create', ['drop', 'cut']);
  const { workspaceId } = server;
  const { id } = await postern.engagements.create({
    workspaceId,
    title: 'Only once',
    companyName: 'Example Ltd',
  });
  expect(seen).toHaveLength(3);
  expect((await postern.engagements.list({ workspaceId, search: 'Only once' })).items).toMatchObject([
    { id },
  ]);
});

it('finishes an upload whose outcome is unknown with the key of its error', async () => {
  const { postern } = await through('files/documents', ['drop', 'drop']);
  const { workspaceId } = server;
  const { id } = await postern.engagements.create({
    workspaceId,
    title: 'Files',
    companyName: 'Example Ltd',
  });
  const subject = { subjectType: 'engagement', subjectId: id } as const;
  const file = new File(['Made up'], 'Notes.txt');
  const { idempotencyKey } = await failure(postern.upload('/documents', subject, file, { retries: 1 }));
  const document = await postern.upload('/documents', subject, file, { idempotencyKey });
  expect((await postern.documents.list(subject)).items).toMatchObject([{ id: document.id }]);
});

it('hands over the key when it gives up, and gives each new call a new one', async () => {
  const { uid, balance } = await addAccount(server, 10);
  const { postern } = await through('credits.charge', ['drop', 'drop']);
  const { idempotencyKey } = await failure(postern.credits.charge({ uid, amount: 3 }, { retries: 1 }));
  expect(await postern.credits.charge({ uid, amount: 3, idempotencyKey })).toEqual({ balance: 7 });
  await postern.credits.charge({ uid, amount: 3 });
  await postern.credits.charge({ uid, amount: 3 });
  expect(await failure(postern.credits.charge({ uid, amount: 3 }))).toMatchObject({
    reason: 'insufficient_credits',
    status: 402,
  });
  expect(await balance()).toBe(1);
});

it('times out each attempt', async () => {
  const { postern } = await through('auth.me', ['hang', 'hang']);
  expect((await failure(postern.auth.me(undefined, { timeoutMs: 100, retries: 1 }))).reason).toBe('timeout');
});

it.each<Fault>(['hang', { status: 503, headers: { 'retry-after': '55' } }])(
  'ends with the signal’s reason during %j',
  async (fault) => {
    const { postern, seen } = await through('auth.me', [fault]);
    const controller = new AbortController();
    const call = postern.auth.me(undefined, { signal: controller.signal });
    await expect.poll(() => seen.length, { timeout: 20_000 }).toBe(1);
    controller.abort(new Error('No longer needed'));
    await expect(call).rejects.toThrow('No longer needed');
    expect(seen).toHaveLength(1);
  },
);
