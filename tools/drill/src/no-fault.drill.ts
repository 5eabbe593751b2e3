import { createPostern } from '@postern/sdk';
import { portalClient, staffClient } from '@postern/server/testing/clients';
import { expect, it } from 'vitest';
import { checkRecords } from './rig/check-records.ts';
import { bearer, newAddress, signIn, statusOf } from './rig/clients.ts';
import { startCluster } from './rig/cluster.ts';
import { type Firm, seedFirm } from './rig/firm.ts';
import { expectSharedLimit } from './rig/limits.ts';
import { startLoad } from './rig/load.ts';
import { times } from './rig/options.ts';
import { errorsOf } from './rig/replica.ts';

/** Uses each kind of access on one replica, takes it away on the other, and uses it again at once. */
async function revokeAcross(firm: Firm, revokingUrl: string, url: string): Promise<void> {
  const { workspaceId, engagementId } = firm;
  const { api } = staffClient(revokingUrl, firm.cookie);
  async function check(
    what: string,
    use: () => Promise<unknown>,
    revoke: () => Promise<unknown>,
    status = 401,
  ): Promise<void> {
    expect(await statusOf(use()), `a valid ${what}`).toBe(200);
    await revoke();
    expect(await statusOf(use()), `a revoked ${what}`).toBe(status);
  }

  const candidate = await api.candidates.create.mutate({ engagementId, name: 'Made-up candidate' });
  const link = await api.links.issue.mutate({ audience: 'candidate', targetId: candidate.id });
  const holder = portalClient(url, { ...bearer(link.url), ...newAddress() }).api;
  await check(
    'link',
    () => holder.candidate.report.query(),
    () => api.links.revoke.mutate({ linkId: link.id }),
    404,
  );

  const cookie = await signIn(revokingUrl);
  await check(
    'session',
    () => staffClient(url, cookie).api.auth.me.query(),
    () => staffClient(revokingUrl, cookie).api.auth.logout.mutate(),
  );

  const { id, credential } = await api.services.create.mutate({
    workspaceId,
    name: 'Revoked',
    level: 'read',
  });
  const service = createPostern({ url, credential, retries: 0 });
  const grant = { entityType: 'workspace', entityId: workspaceId, userId: id } as const;
  await check(
    'permission',
    () => service.engagements.get({ engagementId }),
    () => api.members.removeGrant.mutate(grant),
    403,
  );
  await check(
    'service',
    () => service.auth.me(),
    () => api.services.revoke.mutate({ serviceId: id }),
  );
}

it('shares one limit and every revocation between the replicas', async ({ annotate }) => {
  const cluster = await startCluster();
  const [first, second] = cluster.replicas;
  const firm = await seedFirm(cluster.url);
  const load = await startLoad(firm);

  for (let round = 0; round < times(5, 1); round++) {
    await expectSharedLimit(cluster, firm);
    await revokeAcross(firm, first.url, second.url);
    await revokeAcross(firm, second.url, first.url);
  }

  expect(await load.stop()).toEqual({ 200: expect.any(Number) });
  expect(cluster.replicas.flatMap(errorsOf)).toEqual([]);
  await annotate(await checkRecords(firm));
});
