import { parseCredential, SERVICE_AUDIENCE } from '@postern/contract/service-credential';
import { SignJWT } from 'jose';
import { expect, test } from 'vitest';
import { refusal, staffClient } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

async function clientOf(credential: string) {
  const { serviceId, keyId, publicKey: x, privateKey: d } = parseCredential(credential)!;
  const token = await new SignJWT({ iss: serviceId, aud: SERVICE_AUDIENCE })
    .setProtectedHeader({ alg: 'EdDSA', kid: keyId })
    .setIssuedAt()
    .setExpirationTime('4m')
    .sign({ kty: 'OKP', crv: 'Ed25519', x, d });
  return staffClient(server.url, { authorization: `Bearer ${token}` });
}

const statusOf = async ({ credential }: { credential: string }) =>
  (await (await clientOf(credential)).fetch('/admin/trpc/auth.me')).status;

const create = (name: string, level: 'read' | null = 'read', { workspaceId, owner } = server) =>
  owner.api.services.create.mutate({ workspaceId, name, level });

test('a service holds only the levels it is granted, like a user', async () => {
  const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
  const { id, credential } = await create('Booking', null);
  const { api } = await clientOf(credential);
  expect(await refusal(api.candidates.list.query({ engagementId }))).toMatchObject({ httpStatus: 403 });

  const grant = { entityType: 'engagement', entityId: engagementId, userId: id, level: 'read' } as const;
  await server.owner.api.members.grant.mutate(grant);
  expect((await api.candidates.list.query({ engagementId })).items).toHaveLength(1);
  expect(await refusal(api.candidates.create.mutate({ engagementId, name: 'X' }))).toMatchObject({
    httpStatus: 403,
  });
});

test('another workspace neither sees a service nor can grant it a level', async () => {
  const { id } = await create('Private');
  const { admin, workspaceId } = await server.addWorkspace();
  const grant = { entityType: 'workspace', entityId: workspaceId, userId: id, level: 'read' } as const;
  expect(await refusal(admin.api.members.grant.mutate(grant))).toMatchObject({ reason: 'not_a_member' });
  expect((await admin.api.services.list.query({ workspaceId })).items).toEqual([]);
});

test('the private key is in no table, list or log line', async () => {
  const { privateKey, publicKey } = parseCredential((await create('Secretive')).credential)!;
  const list = await server.owner.api.services.list.query({
    workspaceId: server.workspaceId,
    search: 'secretive',
  });
  expect(list.items).toMatchObject([{ name: 'Secretive', level: 'read', previousExpiresAt: null }]);
  const { serviceKey, auditEntry, user } = server.prisma;
  const kept = [
    await serviceKey.findMany(),
    await auditEntry.findMany(),
    await user.findMany(),
    list,
    server.logs,
  ];
  expect(JSON.stringify(kept)).toContain(publicKey);
  expect(JSON.stringify(kept)).not.toContain(privateKey);
});

test('rotation ends the old credential at once, or after its grace', async () => {
  const first = await create('Rotating');
  const rotate = (graceHours: number) =>
    server.owner.api.services.rotate.mutate({ serviceId: first.id, graceHours });
  const second = await rotate(0);
  const third = await rotate(24);
  expect(await Promise.all([first, second, third].map(statusOf))).toEqual([401, 200, 200]);

  const fourth = await rotate(24);
  expect(await Promise.all([second, third, fourth].map(statusOf))).toEqual([401, 200, 200]);
  const past = { expiresAt: new Date(Date.now() - 1000) };
  await server.prisma.serviceKey.update({
    where: { id: parseCredential(third.credential)!.keyId },
    data: past,
  });
  expect(await statusOf(third)).toBe(401);
});

test('of rotations that race, one credential is left', async () => {
  const { id } = await create('Racing');
  const rotate = () => server.owner.api.services.rotate.mutate({ serviceId: id });
  const statuses = await Promise.all((await Promise.all([rotate(), rotate(), rotate()])).map(statusOf));
  expect(statuses.sort()).toEqual([200, 401, 401]);
});

test('revoking refuses the next call, and takes the levels away', async () => {
  const issued = await create('Retired');
  expect(await statusOf(issued)).toBe(200);
  await server.owner.api.services.revoke.mutate({ serviceId: issued.id });
  expect(await statusOf(issued)).toBe(401);
  expect(await server.prisma.permission.count({ where: { userId: issued.id } })).toBe(0);
});

const keyClient = ({ key }: { key: string }) => staffClient(server.url, { authorization: `Bearer ${key}` });
const statusOfKey = async (issued: { key: string }) =>
  (await keyClient(issued).fetch('/admin/trpc/auth.me')).status;

test("an API key has its service's level, is kept as a hash, and notes its use", async () => {
  const { owner, workspaceId, prisma } = server;
  const issued = await owner.api.services.createKey.mutate({ serviceId: (await create('Keyed')).id });
  const list = async () =>
    (await owner.api.services.list.query({ workspaceId, search: 'keyed' })).items[0]!.apiKeys;
  expect(await list()).toMatchObject([{ ending: issued.key.slice(-4), lastUsedAt: null }]);
  const { api } = keyClient(issued);
  await api.engagements.list.query({ workspaceId });
  expect(await refusal(api.webhooks.list.query({ workspaceId }))).toMatchObject({ httpStatus: 403 });
  expect(await list()).toMatchObject([{ lastUsedAt: expect.any(String) }]);
  const kept = [await prisma.apiKey.findMany(), await prisma.auditEntry.findMany(), server.logs];
  expect(JSON.stringify(kept)).not.toContain(issued.key.slice(-20));
});

test('an API key ends when it expires, when it is revoked, and with its service', async () => {
  const { services } = server.owner.api;
  const { id: serviceId } = await create('Many keys');
  const add = () => services.createKey.mutate({ serviceId, days: 1 });
  const keys = await Promise.all([add(), add(), add(), add(), add()]);
  expect(await refusal(add())).toMatchObject({ reason: 'too_many_api_keys' });
  await server.prisma.apiKey.update({ where: { id: keys[0].id }, data: { expiresAt: new Date(0) } });
  await services.revokeKey.mutate({ apiKeyId: keys[1].id });
  expect(await Promise.all(keys.map(statusOfKey))).toEqual([401, 401, 200, 200, 200]);
  expect(await statusOfKey({ key: `${keys[2].key}x` })).toBe(401);
  await services.revoke.mutate({ serviceId });
  expect(await statusOfKey(keys[2])).toBe(401);
});
