import { randomUUID } from 'node:crypto';
import { subscribe } from 'node:diagnostics_channel';
import { LEVELS } from '@postern/guards';
import type { FastifyInstance } from 'fastify';
import { beforeAll, describe, expect, it } from 'vitest';
import { seedCandidate } from '../testing/seed.ts';
import { seedPlan } from '../testing/seed-assessment.ts';
import type { TestUser } from '../testing/server.ts';
import { useServer } from '../testing/use-server.ts';
import type { Call, Values } from '../testing/walk.ts';
import { CALLS, inputFor, seedValues } from '../testing/walk.ts';
import { ENDPOINTS } from './router.ts';

const routes: { method: string; url: string }[] = [];
subscribe('fastify.initialization', (message) => {
  (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', ({ method, url }) => {
    routes.push(...[method].flat().map((one) => ({ method: one, url })));
  });
});

const server = useServer();
let values: Values;
let users: Record<'outsider' | 'neighbour' | 'read' | 'write' | 'admin' | 'foreignAdmin', TestUser>;
let foreignWorkspaceId: string;
let linkUrl: string;
let nextDoorId: string;

beforeAll(async () => {
  values = await seedValues(server);
  const other = await server.addWorkspace();
  const nextDoor = await seedCandidate(server.owner, server.workspaceId);
  nextDoorId = nextDoor.engagementId;
  foreignWorkspaceId = other.workspaceId;
  linkUrl = (
    await server.owner.api.links.issue.mutate({ audience: 'company', targetId: nextDoor.engagementId })
  ).url;
  users = {
    outsider: await server.addUser(null),
    neighbour: await server.addUser('admin', { engagementId: nextDoor.engagementId }),
    read: await server.addUser('read'),
    write: await server.addUser('write'),
    admin: await server.addUser('admin'),
    foreignAdmin: other.admin,
  };
});

const guard = (call: Call, kind: string) => call.guards.find((one) => one.kind === kind);
const named = (calls: Call[]) => calls.map((call) => [call.name, call] as const);

async function answer(call: Call, client: Pick<TestUser, 'fetch'>, input = inputFor(call, values)) {
  const response = await call.send(client.fetch, input);
  const text = await response.text();
  const error = response.ok ? undefined : JSON.parse(text).error;
  return { status: response.status, message: error?.message, reason: error?.data.reason };
}

describe.each(named(CALLS.filter((call) => !guard(call, 'public'))))('%s', (_name, call) => {
  it('refuses nobody, and a credential of the other side', async () => {
    expect(await answer(call, server.stranger())).toMatchObject({ status: 401 });
    const otherSide = call.url.startsWith('/admin') ? server.holderOf(linkUrl) : users.admin;
    expect(await answer(call, otherSide)).toMatchObject({ status: 401 });
  });
});

describe.each(named(CALLS.filter((call) => guard(call, 'permission'))))('%s', (_name, call) => {
  const { level, target } = guard(call, 'permission')!;
  const forbidden = { status: 403, reason: 'forbidden' };

  it('refuses every level that is too low', async () => {
    const tooLow = target === 'installation' ? LEVELS : LEVELS.slice(0, LEVELS.indexOf(level!));
    const neighbours = target === 'membership' ? [] : [users.neighbour];
    for (const user of [users.outsider, ...neighbours, ...tooLow.map((low) => users[low])]) {
      expect(await answer(call, user)).toMatchObject(forbidden);
    }
  });

  it("answers another workspace's admin as if the ids did not exist", async () => {
    const input = inputFor(call, values) ?? {};
    const madeUp = Object.fromEntries(
      Object.entries(input).map(([key, value]) => [key, key.endsWith('Id') ? randomUUID() : value]),
    );
    const foreign = await answer(call, users.foreignAdmin, input);
    expect(foreign).toMatchObject(forbidden);
    expect(foreign).toEqual(await answer(call, users.foreignAdmin, madeUp));
    if ('workspaceId' in input) return;
    expect(foreign).toEqual(
      await answer(call, users.foreignAdmin, { ...input, workspaceId: foreignWorkspaceId }),
    );
  });
});

/** The names of the calls whose guards let the user through. */
async function admitted(calls: Call[], userFor: (call: Call) => TestUser) {
  const passed: string[] = [];
  for (const call of calls) {
    const middlewares = (call.procedure._def as unknown as { middlewares: { check?: unknown }[] })
      .middlewares;
    // Stops short of the handler, which might delete what the next call needs.
    const handler = middlewares.splice(-1, 1, async () => {
      passed.push(call.name);
      throw new Error('reached the handler');
    });
    await answer(call, userFor(call)).finally(() => middlewares.splice(-1, 1, ...handler));
  }
  return passed;
}

const permitted = CALLS.filter((call) => guard(call, 'permission'));

// Without this, a made-up id in a fixture would pass all the refusals above.
it('lets the right level past the guard of every procedure', async () => {
  const passed = await admitted(permitted, (call) => {
    const { level, target } = guard(call, 'permission')!;
    return target === 'installation' ? server.owner : users[level!];
  });
  expect(passed).toEqual(permitted.map(({ name }) => name));
});

describe('an assignment', () => {
  const ASSESSOR_MAY = [
    'GET /admin/files/day/:engagementId',
    'consensus.get',
    'day.get',
    'day.saveNotepad',
    'ratings.abstain',
    'ratings.mine',
    'ratings.save',
    'ratings.submit',
    'washUp.get',
  ];
  const MODERATOR_MAY = [...ASSESSOR_MAY, 'consensus.save', 'washUp.turn'];

  beforeAll(() => seedPlan(server.owner, String(values.engagementId)));

  /** Someone who is assigned to each of the engagements, and holds no level. */
  async function assigned(where: object, terms: { isModerator: boolean; endsAt?: Date }) {
    const user = await server.addUser(null);
    const engagements = await server.prisma.engagement.findMany({ where });
    await server.prisma.assignment.createMany({
      data: engagements.map(({ id, workspaceId }) => ({
        ...{ workspaceId, engagementId: id, userId: user.id, email: user.email, name: '' },
        ...{ invitedById: server.owner.id, invitedAt: new Date(), endsAt: new Date('2099-01-01'), ...terms },
      })),
    });
    return user;
  }

  it.each([
    ['an assessor', { isModerator: false }, ASSESSOR_MAY],
    ['a moderator', { isModerator: true }, MODERATOR_MAY],
    ['a moderator whose last day is over', { isModerator: true, endsAt: new Date('2020-01-01') }, []],
  ])('admits %s to their own work only', async (_who, terms, expected) => {
    const user = await assigned({}, terms);
    expect((await admitted(permitted, () => user)).sort()).toEqual([...expected].sort());
  });

  it('admits a moderator to nothing in another engagement', async () => {
    const user = await assigned({ id: nextDoorId }, { isModerator: true });
    expect(await admitted(permitted, () => user)).toEqual([]);
  });

  it('shows a moderator no note, document, address or link', async () => {
    const user = await assigned({}, { isModerator: true });
    await user.api.ratings.abstain.mutate({
      subjectType: 'candidate',
      subjectId: String(values.candidateId),
    });
    let shown = '';
    for (const call of CALLS.filter(({ isMutation }) => !isMutation)) {
      shown += await (await call.send(user.fetch, inputFor(call, values))).text();
    }
    expect(shown).toContain('Mara Example');
    // The privacy notice gives everybody the owner's address.
    const rest = shown.replaceAll(user.email, '').replaceAll(`"contactEmail":"${server.owner.email}"`, '');
    expect(rest.match(/.{0,80}(A note|%PDF|\.pdf|@example\.com)/g)).toBeNull();
    for (const id of [values.linkId, values.documentId, values.noteId]) expect(shown).not.toContain(id);
  });
});

it('limits every procedure, and limits strangers before anything is looked up', () => {
  expect(CALLS.filter((call) => !guard(call, 'rateLimit')).map(({ name }) => name)).toEqual([]);
  const forStrangers = CALLS.filter((call) => guard(call, 'public') ?? guard(call, 'linkToken'));
  expect(forStrangers.filter((call) => call.guards[0]?.kind !== 'rateLimit').map(({ name }) => name)).toEqual(
    [],
  );
});

it('has no other route that changes anything or shows any data', async () => {
  const walked = [...CALLS.map(({ url }) => url), ...ENDPOINTS.map(({ prefix }) => `${prefix}/:path`)];
  const others = routes.filter(({ url }) => !walked.includes(url));
  expect(others.map(({ url }) => url)).toContain('/healthz');

  for (const { method, url } of others) {
    expect(method, url).toMatch(/^(GET|HEAD)$/);
    const path = url.replace(/:(\w+)|\*/g, (_match, key) => String(values[key] ?? values.candidateId));
    for (const client of [server.stranger(), users.foreignAdmin]) {
      const response = await client.fetch(path, { method });
      expect(response.status, url).toBeLessThan(500);
      expect(await response.text(), url).not.toMatch(/Mara Example|Team lead|%PDF|@example\.com/);
    }
  }
});
