import { afterAll, beforeAll, expect, it } from 'vitest';
import { seedCandidate } from '../../../testing/seed.ts';
import { startTestServer, type TestServer } from '../../../testing/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const statuses = (...links: { url: string }[]) =>
  Promise.all(links.map(async ({ url }) => (await fetch(url, { headers: server.newAddress() })).status));

it.each([
  ['remove', undefined, [200, 200, 200]],
  ['remove', true, [404, 200, 404]],
  ['removeGrant', true, [404, 200, 200]],
] as const)(
  'members.%s with revokeLinks %s ends only what the member made there',
  async (how, revokeLinks, expected) => {
    const { owner, workspaceId } = server;
    const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
    const elsewhere = await seedCandidate(owner, workspaceId);
    const { id: userId, api } = await server.addUser('write');
    const entity = { entityType: 'engagement', entityId: engagementId, userId } as const;
    await owner.api.members.grant.mutate({ ...entity, level: 'admin' });

    const owners = await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    const takenOver = await api.links.rotate.mutate({ linkId: owners.id });
    const members = await api.links.issue.mutate({ audience: 'company', targetId: engagementId });
    const replaced = await owner.api.links.rotate.mutate({ linkId: members.id });
    const other = await api.links.issue.mutate({ audience: 'candidate', targetId: elsewhere.candidateId });
    expect(await owner.api.links.madeBy.query(entity)).toEqual({ names: ['Mara Example'] });

    await owner.api.members[how].mutate({ ...entity, workspaceId, revokeLinks });
    expect(await statuses(takenOver, replaced, other)).toEqual(expected);
  },
);

it.each([
  [undefined, 200],
  [true, 404],
])('a change of company with revokeCompanyLinks %s', async (revokeCompanyLinks, status) => {
  const { links, engagements } = server.owner.api;
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const company = { audience: 'company', targetId: engagementId } as const;
  const issued = [
    await links.issue.mutate(company),
    await links.issue.mutate({ ...company, contactName: 'Ines Example' }),
    await links.issue.mutate({ audience: 'candidate', targetId: candidateId }),
  ];
  await engagements.update.mutate({ engagementId, companyName: 'Another Ltd', revokeCompanyLinks });
  expect(await statuses(...issued)).toEqual([status, status, 200]);
});
