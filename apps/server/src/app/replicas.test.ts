import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { staffClient } from '../testing/clients.ts';
import { seedCandidate } from '../testing/seed.ts';
import type { TestServer } from '../testing/server.ts';
import { startTestServer } from '../testing/server.ts';

describe.skipIf(lacks('postgres'))('what is done on one replica holds on the other', () => {
  let one: TestServer;
  let two: TestServer;
  beforeAll(async () => {
    one = await startTestServer();
    two = await startTestServer({ storage: one.storage });
  });
  afterAll(() => Promise.all([one?.close(), two?.close()]));
  const statusOf = (call: Promise<unknown>) =>
    call.then(
      () => 200,
      (error) => error.data.httpStatus,
    );
  const read = (cookie: string) =>
    statusOf(staffClient(two.url, { cookie }).api.workspaces.get.query({ workspaceId: one.workspaceId }));

  it("a member's removal, from the next call on", async () => {
    const { id: userId, cookie } = await one.addUser('read');
    expect(await read(cookie)).toBe(200);
    await one.owner.api.members.remove.mutate({ workspaceId: one.workspaceId, userId });
    expect(await read(cookie)).toBe(403);
  });

  it('maintenance, for staff and for links, and its end', async () => {
    const { candidateId } = await seedCandidate(one.owner, one.workspaceId);
    const { url } = await one.owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    const onTwo = () =>
      Promise.all([read(one.owner.cookie), statusOf(two.holderOf(url).api.candidate.report.query())]);

    await one.owner.api.installation.setMaintenance.mutate({ maintenance: true });
    await expect.poll(onTwo, { timeout: 20_000 }).toEqual([503, 503]);
    await two.owner.api.installation.setMaintenance.mutate({ maintenance: false });
    expect(await onTwo()).toEqual([200, 200]);
    await expect
      .poll(() => statusOf(one.owner.api.workspaces.get.query({ workspaceId: one.workspaceId })), {
        timeout: 20_000,
      })
      .toBe(200);
  });

  it('the end of a session, eight hours after signing in', async () => {
    const { email, password } = await one.addUser('read');
    onTestFinished(() => void vi.useRealTimers());
    // The database's clock decides, so the sign-in itself is moved into the past.
    async function signedInAgo(minutes: number) {
      vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - minutes * 60_000 });
      const { headers } = await one.stranger().fetch('/admin/trpc/auth.login', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ email, password }),
      });
      vi.useRealTimers();
      return headers.get('set-cookie')!.split(';')[0]!;
    }
    expect(await read(await signedInAgo(8 * 60 - 5))).toBe(200);
    expect(await read(await signedInAgo(8 * 60 + 1))).toBe(401);
  });
});
