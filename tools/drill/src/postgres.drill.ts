import { portalClient, staffClient } from '@postern/server/testing/clients';
import { expect, it } from 'vitest';
import { checkRecords } from './rig/check-records.ts';
import { bearer, newAddress, signIn, statusOf } from './rig/clients.ts';
import { startCluster } from './rig/cluster.ts';
import { seedFirm } from './rig/firm.ts';
import { startLoad } from './rig/load.ts';
import { times } from './rig/options.ts';
import { errorsOf } from './rig/replica.ts';

// Far above what a refusal takes on a busy machine, and far below the 30 s of waiting for a connection.
const QUICK_MS = 5000;

it('refuses everybody quickly while PostgreSQL is down, and recovers by itself', async ({ annotate }) => {
  const { url, postgres, replicas } = await startCluster();
  const firm = await seedFirm(url);
  const { staff, sdk, link, engagementId } = firm;
  const signedOut = staffClient(url, await signIn(url));
  await signedOut.api.auth.logout.mutate();
  const load = await startLoad(firm);
  let slowestMs = 0;

  async function expectRefusals(replicaUrl: string): Promise<void> {
    const visitors = [
      () => staffClient(replicaUrl, firm.cookie).fetch('/admin/trpc/auth.me'),
      () => signedOut.fetch('/admin/trpc/auth.me'),
      () =>
        portalClient(replicaUrl, { ...bearer(link), ...newAddress() }).fetch('/portal/trpc/company.report'),
      () => portalClient(replicaUrl, newAddress()).fetch(new URL(link).pathname),
      () => portalClient(replicaUrl).fetch('/readyz'),
    ];
    for (const visit of visitors) {
      const start = performance.now();
      const response = await visit();
      slowestMs = Math.max(slowestMs, performance.now() - start);
      expect(response.status, `${response.url} ${await response.text()}`).toBe(503);
      expect(response.headers.get('set-cookie'), 'a change to the cookie').toBeNull();
    }
    expect(await statusOf(sdk.engagements.get({ engagementId })), 'a service').toBe(503);
  }

  for (let round = 0; round < times(10, 2); round++) {
    await load.progress();
    await postgres.halt();
    for (const replica of replicas) await expectRefusals(replica.url);
    await postgres.resume();
    await load.progress();
    expect(await statusOf(staff.api.auth.me.query()), 'a session from before').toBe(200);
    expect(await statusOf(signedOut.api.auth.me.query()), 'a session that had ended').toBe(401);
  }

  const explanation = replicas.flatMap(errorsOf).filter((line) => !/ECONNREFUSED|reach database/.test(line));
  expect(Object.keys(await load.stop()), explanation.join('\n')).toEqual(['200', '503']);
  expect(replicas.map((replica) => replica.isRunning())).toEqual([true, true]);
  expect(slowestMs, 'the slowest refusal').toBeLessThan(QUICK_MS);
  await annotate(`The slowest refusal took ${Math.round(slowestMs)} ms. ${await checkRecords(firm)}`);
});
