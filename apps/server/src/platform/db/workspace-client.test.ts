import { lacks } from '@postern/testkit/programs';
import { beforeAll, describe, expect, it } from 'vitest';
import { seedCandidate } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';

const server = useServer();
let own: { engagementId: string; candidateId: string };
let foreign: typeof own & { workspaceId: string; userId: string };

beforeAll(async () => {
  const { workspaceId, admin } = await server.addWorkspace();
  own = await seedCandidate(server.owner, server.workspaceId);
  foreign = { workspaceId, userId: admin.id, ...(await seedCandidate(admin, workspaceId, 'Foreign')) };
});

describe('the workspace-bound client', () => {
  it('reads nothing of another workspace, in a transaction too', async () => {
    const check = async ({ db }: typeof server.scope) => {
      expect(await db.candidate.findMany()).toMatchObject([{ id: own.candidateId }]);
      expect(await db.candidate.findUnique({ where: { id: foreign.candidateId } })).toBeNull();
      expect(await db.candidate.count({ where: { OR: [{ workspaceId: foreign.workspaceId }] } })).toBe(0);
      expect(await db.workspace.findMany()).toMatchObject([{ id: server.workspaceId }]);
      expect(await db.user.findFirst({ where: { id: foreign.userId } })).toBeNull();
      expect([db.session, db.$queryRaw, db.user.update]).toEqual([undefined, undefined, undefined]);
    };
    await check(server.scope);
    await server.scope.transact(check);
  });

  it('writes nothing of another workspace', async () => {
    const { db } = server.scope;
    const { workspaceId, engagementId, candidateId } = foreign;
    const where = { id: own.candidateId };
    expect(await db.candidate.updateMany({ where: { id: candidateId }, data: { name: 'x' } })).toEqual({
      count: 0,
    });
    expect(await db.candidate.deleteMany({ where: { id: candidateId } })).toEqual({ count: 0 });
    expect(() => db.candidate.create({ data: { workspaceId, engagementId, name: 'x' } })).toThrow(
      'workspace',
    );
    expect(() => db.candidate.update({ where, data: { workspaceId, engagementId } })).toThrow('workspace');
    expect(() =>
      db.candidate.update({ where, data: { engagement: { connect: { id: engagementId } } } }),
    ).toThrow('workspace');
  });

  it('hands no row over to the installation', () => {
    const data = { workspaceId: null };
    expect(() => server.scope.db.failedSignIn.updateMany({ data })).toThrow('workspace');
  });
});

describe('a user, through the workspace-bound client', () => {
  const others = { include: { workspace: { include: { engagements: { include: { candidates: true } } } } } };
  const hash = { passwordHash: { startsWith: '$argon2' } };

  it.each([
    ['their levels elsewhere', 'user', 'findMany', { include: { permissions: others } }],
    ['the same, selected', 'user', 'findFirst', { select: { permissions: others } }],
    [
      'the same, from a tenant table',
      'permission',
      'findMany',
      { include: { user: { include: { notes: true } } } },
    ],
    [
      'the same, from the answer of a write',
      'note',
      'deleteMany',
      { select: { author: { select: { sessions: true } } } },
    ],
    ['a count of them', 'user', 'findMany', { select: { _count: true } }],
    [
      'a filter by them',
      'permission',
      'count',
      { where: { OR: [{ user: { is: { notes: { some: {} } } } }] } },
    ],
    ['an order by them', 'permission', 'findMany', { orderBy: [{ user: { notes: { _count: 'asc' } } }] }],
    ['their password hash', 'user', 'findMany', { select: { passwordHash: true } }],
    ['the same, un-omitted', 'user', 'findMany', { omit: { passwordHash: false } }],
    ['a filter by it', 'user', 'count', { where: hash }],
    [
      'the same, in a count of relations',
      'workspace',
      'findMany',
      { select: { _count: { select: { permissions: { where: { user: hash } } } } } },
    ],
    ['a cursor', 'candidate', 'findMany', { cursor: { id: 'any' } }],
  ])('does not lead to %s', (_what, table, operation, args) => {
    expect(() => server.scope.db[table][operation](args)).toThrow('cannot reach');
  });

  it('has only open fields, however it is read', async () => {
    const { db } = server.scope;
    const { permissions } = await db.workspace.findFirstOrThrow({
      include: { permissions: { include: { user: true } } },
    });
    for (const user of [await db.user.findFirst(), permissions[0]!.user]) {
      expect(Object.keys(user!).sort()).toEqual(['createdAt', 'disabledAt', 'email', 'id', 'kind', 'name']);
    }
    const reading = db.permission.findFirst();
    expect(reading.user).toBeUndefined();
    await reading;
  });

  it('cannot be written', async () => {
    const { id: userId } = await server.addUser('read');
    const where = {
      userId_entityType_entityId: { userId, entityType: 'workspace', entityId: server.workspaceId },
    };
    const user = { update: { isOwner: true } };
    const { permission, workspace } = server.scope.db;
    expect(() => permission.update({ where, data: { user } })).toThrow('own columns');
    expect(() =>
      permission.upsert({ where, create: { workspaceId: server.workspaceId }, update: { user } }),
    ).toThrow('own columns');
    const permissions = { update: { where, data: { user } } };
    expect(() => workspace.update({ where: { id: server.workspaceId }, data: { permissions } })).toThrow(
      'own columns',
    );
  });
});

it('gives handlers no database beside their scope', () => {
  const reachesData = (value) => typeof value?.query === 'function' || typeof value?.$queryRaw === 'function';
  expect([server.database, server.prisma].map(reachesData)).toEqual([true, true]);
  expect(Object.keys(server.services).filter((key) => reachesData(server.services[key]))).toEqual([]);
});

describe('a lock', () => {
  it('needs a transaction', async () => {
    await expect(server.scope.lock('Engagement', { id: own.engagementId })).rejects.toThrow('transaction');
  });

  it.skipIf(lacks('postgres'))("holds its own workspace's row, and no other's", async () => {
    const isFree = (id: string) =>
      server.database
        .query('SELECT FROM "Engagement" WHERE id = $1 FOR UPDATE SKIP LOCKED', [id])
        .then((rows) => rows.length === 1);
    await server.scope.transact(async ({ lock }) => {
      const ids = [own.engagementId, foreign.engagementId];
      for (const id of ids) await lock('Engagement', { id });
      expect(await Promise.all(ids.map(isFree))).toEqual([false, true]);
    });
  });
});

describe('the database', () => {
  it('refuses a row that points across workspaces', async () => {
    const data = { workspaceId: server.workspaceId, engagementId: foreign.engagementId, name: 'x' };
    await expect(server.prisma.candidate.create({ data })).rejects.toMatchObject({ code: 'P2003' });
  });

  it('has workspaceId in every foreign key between tenant tables', async () => {
    const keys = await server.database.query<{ name: string; definition: string }>(`
      WITH tenant AS (SELECT attrelid FROM pg_attribute WHERE attname = 'workspaceId')
      SELECT conname AS name, pg_get_constraintdef(oid) AS definition FROM pg_constraint
      WHERE contype = 'f' AND confrelid IN (SELECT * FROM tenant)`);
    expect(keys.length).toBeGreaterThan(10);
    expect(keys.filter(({ definition }) => !definition.startsWith('FOREIGN KEY ("workspaceId"'))).toEqual([]);
  });

  it('keeps no change whose audit row cannot be written', async () => {
    const { database } = server;
    await database.exec(
      `ALTER TABLE "AuditEntry" ADD CONSTRAINT broken CHECK (action <> 'candidate.created') NOT VALID`,
    );
    await expect(
      server.owner.api.candidates.create.mutate({ engagementId: own.engagementId, name: 'Lost' }),
    ).rejects.toThrow();
    await database.exec('ALTER TABLE "AuditEntry" DROP CONSTRAINT broken');
    expect(await server.prisma.candidate.count({ where: { name: 'Lost' } })).toBe(0);
  });
});

describe('lists', () => {
  it('page without gaps, and search for wildcards as text', async () => {
    const { engagementId } = await seedCandidate(server.owner, server.workspaceId, '100% Ünal');
    const { create, list } = server.owner.api.candidates;
    for (const name of ['b_c', 'bxc']) await create.mutate({ engagementId, name });
    const names = async (input: object) =>
      (await list.query({ engagementId, ...input })).items.map(({ name }) => name);

    const first = await list.query({ engagementId, limit: 2 });
    expect(first.items).toHaveLength(2);
    expect(await list.query({ engagementId, limit: 2, cursor: first.nextCursor })).toMatchObject({
      items: [{ name: 'bxc' }],
      nextCursor: null,
    });
    expect([
      await names({ search: '%' }),
      await names({ search: 'B_' }),
      await names({ search: 'ünal' }),
    ]).toEqual([['100% Ünal'], ['b_c'], ['100% Ünal']]);
  });
});
