import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { expect, vi } from 'vitest';
import { runPostern, servePostern } from '../../../packages/testkit/src/release.ts';
import type { Smtp } from '../../../packages/testkit/src/smtp.ts';
import { ADMIN, emptyFolder } from '../outside.ts';
import { portalClient } from './client.ts';
import { fill, INVITED, PATIENCE } from './fill.ts';
import { readPortal, readThroughSdk } from './read-back.ts';

export type Settings = Record<string, string> & { DATA_DIR: string };

/** With the release's own drivers, so that nothing of today's touches the data first. */
async function connect(release: string, { DATA_DIR, DATABASE_URL }: Settings) {
  const require = createRequire(join(release, 'package.json'));
  const client = DATABASE_URL
    ? new (require('pg').Pool)({ connectionString: DATABASE_URL })
    : await require('@electric-sql/pglite').PGlite.create(join(DATA_DIR, 'database'));
  return {
    query: async (text: string) => (await client.query(text)).rows,
    close: () => (DATABASE_URL ? client.end() : client.close()),
  };
}

// The release hands a job over within half a second, too soon to stop it in between, so one is taken back.
const TAKE_ONE_BACK = `WITH taken AS (
    DELETE FROM pgboss.job WHERE id::text = (SELECT max(ticket) FROM "PendingJob" WHERE name = 'send-invitation')
    RETURNING id
  ) UPDATE "PendingJob" SET ticket = NULL WHERE ticket IN (SELECT id::text FROM taken)`;

const JOB_STATES = `SELECT boss.state::text FROM "PendingJob" job LEFT JOIN pgboss.job boss ON boss.id::text = job.ticket
  WHERE job.name = 'send-invitation' ORDER BY 1`;

async function inspect(release: string, settings: Settings) {
  const { query, close } = await connect(release, settings);
  try {
    await query(TAKE_ONE_BACK);
    const rowCounts: Record<string, number> = {};
    for (const { tablename } of await query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)) {
      rowCounts[tablename] = (await query(`SELECT count(*)::int FROM "${tablename}"`))[0].count;
    }
    return { rowCounts, jobStates: (await query(JOB_STATES)).map(({ state }) => state) };
  } finally {
    await close();
  }
}

/** Uses the release and stops it. That leaves its data, a backup, a later journal and two unsent mails. */
export async function leaveBehind(release: string, settings: Settings, smtp: Smtp) {
  const deferred = new Set<string>();
  smtp.onRecipient = (address) => {
    deferred.add(address);
    return 451;
  };
  const firstAdmin = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
  const server = await servePostern(release, { ...settings, ...firstAdmin });
  try {
    const filled = await fill(release, server.url);
    // Opening a link and signing in are recorded, so they come before the backup.
    const portal = await readPortal(server.url, filled);
    const wrongLogin = { uid: filled.uid, password: 'a wrong password' };
    await expect(portalClient(server.url).mutate('customer.login', wrongLogin)).rejects.toThrow(
      'answered 401',
    );
    const invited = await filled.queueInvitations();
    await vi.waitFor(() => expect([...deferred].sort()).toEqual(INVITED), PATIENCE);
    const original = await runPostern(release, ['backup', 'create'], settings);
    await filled.journaled.change();
    const answers = await readThroughSdk(release, filled);
    await server.stop();

    // A copy, so that today's code has written nothing into the journal beside the backup.
    const copy = emptyFolder();
    cpSync(dirname(original), copy, { recursive: true });
    const backup = join(copy, basename(original));
    return { filled, portal, answers, invited, backup, ...(await inspect(release, settings)) };
  } finally {
    await server.stop();
    smtp.onRecipient = () => undefined;
  }
}
