import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';
import { tokenOf } from '../../testing/clients.ts';
import { factorCalls, ONLY_CHALLENGES } from '../../testing/factors.ts';
import { jobsDone } from '../../testing/jobs.ts';
import type { TestUser } from '../../testing/server.ts';
import { PASSWORD, startTestServer } from '../../testing/server.ts';
import { useServer } from '../../testing/use-server.ts';
import type { Call, Values } from '../../testing/walk.ts';
import { CALLS, inputFor, seedValues } from '../../testing/walk.ts';

const READS_ONE = 'opens one document, which is reading and not an export';
const NEEDS_PROVIDER = 'cannot succeed without a provider; sso.test.ts checks its row';
const NEEDS_FIREBASE = 'cannot succeed without Firebase';

/** The calls that are not walked, and why. */
const EXEMPT: Record<string, string> = {
  'join.describe': 'changes nothing; it is a mutation to keep its token out of URLs',
  'look.preview': 'changes nothing; it is a mutation because its input is too long for a URL',
  'sso.start': 'changes nothing but a cookie',
  'sso.finish': NEEDS_PROVIDER,
  'sso.require': NEEDS_PROVIDER,
  'resets.describe': 'changes nothing; it is a mutation to keep its token out of URLs',
  'resets.request': 'answers before it looks anybody up; resets.test.ts checks its row',
  ...Object.fromEntries(ONLY_CHALLENGES.map((name) => [name, 'only stores a challenge'])),
  'firebase.login': NEEDS_FIREBASE,
  'firebase.exchange': NEEDS_FIREBASE,
  'setup.complete': 'needs an empty installation, and has a test of its own below',
  'GET /admin/openapi.json': 'describes the API, and holds no data',
  'GET /admin/files/documents/:documentId': READS_ONE,
  'GET /admin/files/reports/:reportId': READS_ONE,
  'GET /admin/files/preview/:audience/:targetId/documents/:documentId': READS_ONE,
  'GET /admin/files/preview/:audience/:targetId/reports/draft': READS_ONE,
  'GET /admin/files/preview/:audience/:targetId/reports/:reportId': READS_ONE,
};

const server = useServer();
let values: Values;
beforeAll(async () => {
  values = await seedValues(server);
});

async function invitationFor(email: string) {
  const entity = { entityType: 'workspace', entityId: server.workspaceId } as const;
  return tokenOf((await server.owner.api.members.invite.mutate({ ...entity, email, level: 'read' })).url);
}

/** For calls on the caller's own account, which are made by a new user and not by the owner. */
const AS_NEW_USER: Record<string, (user: TestUser) => Promise<object>> = {
  'auth.login': async ({ email, password }) => ({ email, password }),
  ...factorCalls(server),
  'auth.logout': async () => ({}),
  'auth.changePassword': async () => ({ currentPassword: PASSWORD, newPassword: `${PASSWORD} 2` }),
  'join.accept': async ({ email }) => ({ token: await invitationFor(email) }),
  'join.signIn': async ({ email, password }) => ({ token: await invitationFor(email), password }),
  'join.register': async () => ({ token: await invitationFor(`${randomUUID()}@example.com`) }),
};

async function attempt(call: Call) {
  const prepare = AS_NEW_USER[call.name];
  const user = prepare ? await server.addUser(null) : server.owner;
  const input = { ...inputFor(call, values), ...(await prepare?.(user)) };
  if (call.name === 'installation.setMaintenance') input.maintenance = false;
  await jobsDone(server);
  const before = await server.prisma.auditEntry.count();
  const response = await call.send(user.fetch, input);
  const answer = await response.text();
  return { refusal: response.ok ? null : answer, leftRow: (await server.prisma.auditEntry.count()) > before };
}

// What customers do in the portal is in their usage log, which erasure can delete.
const staffCalls = CALLS.filter(({ url }) => url.startsWith('/admin'));
const changesAndExports = staffCalls.filter((call) => call.isMutation || /^GET |export/i.test(call.name));
const walked = changesAndExports.filter(({ name }) => !EXEMPT[name]);

it.each(walked.map((call) => [call.name, call] as const))('%s leaves a row', async (_name, call) => {
  if ((await attempt(call)).leftRow) return;
  // An earlier call may have used up what this one needs.
  values = await seedValues(server);
  expect(await attempt(call)).toEqual({ refusal: null, leftRow: true });
});

it('exempts only calls that exist', () => {
  expect(changesAndExports.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(EXEMPT)));
});

it('setup.complete leaves a row', async ({ onTestFinished }) => {
  const empty = await startTestServer({ setUp: false });
  onTestFinished(empty.close);
  await empty.stranger().api.setup.complete.mutate({
    token: tokenOf(empty.setupUrl!),
    name: 'Ann Example',
    email: 'ann@example.com',
    password: PASSWORD,
    workspaceName: 'Example',
  });
  expect(await empty.prisma.auditEntry.count({ where: { action: 'user.created' } })).toBe(1);
});
