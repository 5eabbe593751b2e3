import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { tokenOf } from '../testing/clients.ts';
import { factorCalls, ONLY_CHALLENGES } from '../testing/factors.ts';
import { jobsDone } from '../testing/jobs.ts';
import type { TestUser } from '../testing/server.ts';
import { PASSWORD } from '../testing/server.ts';
import { useServer } from '../testing/use-server.ts';
import type { Call, Values } from '../testing/walk.ts';
import { CALLS, inputFor, seedValues } from '../testing/walk.ts';

/** They end the session that they are sent with, so their repeat is refused like any other call with it. */
const ENDS_SESSION = ['auth.logout', 'auth.changePassword', 'factors.giveUp'];
/** Its change is a file. */
const WITHOUT_TRANSACTION = ['backups.create'];
/** The first changes nothing, and the second cannot succeed without a provider. */
const NOT_WALKED = ['look.preview', 'sso.require', ...ONLY_CHALLENGES];

const server = useServer();
let values: Values;

beforeAll(async () => {
  values = await seedValues(server);
  // Notes which transactions write audit rows, and which mark a key as applied.
  await server.database.exec(`
    CREATE SCHEMA walk;
    CREATE TABLE walk.writes (kind text, transaction xid8);
    CREATE FUNCTION walk.note() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO walk.writes VALUES (TG_TABLE_NAME, pg_current_xact_id()); RETURN NULL; END';
    CREATE TRIGGER walk AFTER INSERT ON "AuditEntry" FOR EACH ROW EXECUTE FUNCTION walk.note();
    CREATE TRIGGER walk AFTER UPDATE ON "KeyedCall" FOR EACH ROW WHEN (NEW."isApplied") EXECUTE FUNCTION walk.note();
  `);
});

const OWN_ACCOUNT: Record<string, (user: TestUser) => Promise<object>> = {
  ...factorCalls(server),
  'auth.logout': async () => ({}),
  'auth.changePassword': async () => ({ currentPassword: PASSWORD, newPassword: `${PASSWORD} 2` }),
  'join.accept': async ({ email }) => {
    const entity = { entityType: 'workspace', entityId: server.workspaceId } as const;
    const { url } = await server.owner.api.members.invite.mutate({ ...entity, email, level: 'read' });
    return { token: tokenOf(url) };
  },
};

async function sendFirst(call: Call) {
  const prepare = OWN_ACCOUNT[call.name];
  const user = prepare ? await server.addUser(null) : server.owner;
  const input = { ...inputFor(call, values), ...(await prepare?.(user)) };
  if (call.name === 'installation.setMaintenance') input.maintenance = false;
  const key = { 'idempotency-key': randomUUID() };
  async function send(more = {}) {
    const keyed: TestUser['fetch'] = (path, init) =>
      user.fetch(path, { ...init, headers: { ...init?.headers, ...key } as never });
    const response = await call.send(keyed, { ...input, ...more });
    return { status: response.status, body: await response.text() };
  }
  await jobsDone(server);
  await server.database.exec('TRUNCATE walk.writes');
  const first = await send();
  const transactions = await server.database.query<{ kinds: string[] }>(
    'SELECT array_agg(DISTINCT kind ORDER BY kind) AS kinds FROM walk.writes GROUP BY transaction ORDER BY transaction',
  );
  // Later ones may be those of a job that the call has queued.
  return { send, first, change: transactions.find(({ kinds }) => kinds.includes('AuditEntry'))?.kinds };
}

const mutations = CALLS.filter(
  ({ url, isMutation, guards }) =>
    url.startsWith('/admin') && isMutation && guards.some(({ kind }) => kind === 'authed'),
).filter(({ name }) => !NOT_WALKED.includes(name));

describe('under an Idempotency-Key', () => {
  it.each(mutations.map((call) => [call.name, call] as const))('%s happens once', async (name, call) => {
    let sent = await sendFirst(call);
    if (!sent.change) {
      // An earlier call may have used up what this one needs.
      values = await seedValues(server);
      sent = await sendFirst(call);
    }
    const { send, first, change } = sent;
    expect(first).toMatchObject({ status: 200 });
    expect(change).toEqual(WITHOUT_TRANSACTION.includes(name) ? ['AuditEntry'] : ['AuditEntry', 'KeyedCall']);

    await jobsDone(server);
    await server.database.exec('TRUNCATE walk.writes');
    if (ENDS_SESSION.includes(name)) expect(await send()).toMatchObject({ status: 401 });
    else {
      expect(await send()).toEqual(first);
      // 403 where the first call has deleted its target.
      expect((await send({ other: 'input' })).body).toMatch(/"reason":"(idempotency_key_reused|forbidden)"/);
    }
    expect(await server.database.query('SELECT kind FROM walk.writes')).toEqual([]);
  });
});
