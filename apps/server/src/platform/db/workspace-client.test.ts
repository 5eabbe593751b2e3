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
});

describe('the database', () => {
  it('refuses a row that points across workspaces', async () => {
    const data = { workspaceId: server.workspaceId, engagementId: foreign.engagementId, name: 'x' };
    await expect(server.prisma.candidate.create({ data })).rejects.toMatchObject({ code: 'P2003' });
  });

  it('has workspaceId in every foreign key between tenant tables', async () => {
    const keys = await server.services.database.query<{ name: string; definition: string }>(`
      WITH tenant AS (SELECT attrelid FROM pg_attribute WHERE attname = 'workspaceId')
      SELECT conname AS name, pg_get_constraintdef(oid) AS definition FROM pg_constraint
      WHERE contype = 'f' AND confrelid IN (SELECT * FROM tenant)`);
    expect(keys.length).toBeGreaterThan(10);
    expect(keys.filter(({ definition }) => !definition.startsWith('FOREIGN KEY ("workspaceId"'))).toEqual([]);
  });

  it('keeps no change whose audit row cannot be written', async () => {
    const { database } = server.services;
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
