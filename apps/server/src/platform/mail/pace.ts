import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Sql } from '../db/database.ts';
import { repeat } from '../jobs/repeat.ts';
import type { Settings } from '../settings.ts';

/** Runs `send` when it is its turn. The signal ends the wait. */
export type Pace = (send: () => Promise<void>, signal: AbortSignal) => Promise<void>;

// A holder renews its lease, so one that has crashed frees its connection this soon.
const LEASE_SECONDS = 30;
const POLL_MS = 200;

/** Starts are booked in the order of asking, so an urgent mail waits behind the workers, not behind their queue. */
async function waitForStart(sql: Sql, gapSeconds: number, signal: AbortSignal): Promise<void> {
  const [booked] = await sql.query<{ waitSeconds: number }>(
    `INSERT INTO "MailLease" AS lease (name, "freeAt") VALUES ('start', now() + make_interval(secs => $1))
     ON CONFLICT (name) DO UPDATE SET "freeAt" = greatest(lease."freeAt", now()) + make_interval(secs => $1)
     RETURNING extract(epoch FROM "freeAt" - now())::float8 - $1 AS "waitSeconds"`,
    [gapSeconds],
  );
  await sleep(Math.max(0, booked?.waitSeconds ?? 0) * 1000, undefined, { signal });
}

async function takeConnection(sql: Sql, connections: number, holder: string): Promise<boolean> {
  for (let number = 1; number <= connections; number++) {
    const taken = await sql.query(
      `INSERT INTO "MailLease" AS lease (name, holder, "freeAt") VALUES ($1, $2, now() + make_interval(secs => $3))
       ON CONFLICT (name) DO UPDATE SET holder = $2, "freeAt" = excluded."freeAt" WHERE lease."freeAt" <= now()
       RETURNING name`,
      [`connection ${number}`, holder, LEASE_SECONDS],
    );
    if (taken.length > 0) return true;
  }
  return false;
}

/** One pace for all replicas, kept in the database and by its clock. */
export function createPace(
  sql: Sql,
  { SMTP_MAILS_PER_MINUTE, SMTP_CONNECTIONS }: Pick<Settings, 'SMTP_MAILS_PER_MINUTE' | 'SMTP_CONNECTIONS'>,
  onError: (error: unknown) => void,
): Pace {
  return async (send, signal) => {
    if (SMTP_MAILS_PER_MINUTE) await waitForStart(sql, 60 / SMTP_MAILS_PER_MINUTE, signal);
    if (!SMTP_CONNECTIONS) return send();

    const holder = randomUUID();
    while (!(await takeConnection(sql, SMTP_CONNECTIONS, holder)))
      await sleep(POLL_MS, undefined, { signal });
    const holdFor = (seconds: number) =>
      sql.query('UPDATE "MailLease" SET "freeAt" = now() + make_interval(secs => $2) WHERE holder = $1', [
        holder,
        seconds,
      ]);
    const stopRenewing = repeat(() => holdFor(LEASE_SECONDS), {
      everyMs: (LEASE_SECONDS / 3) * 1000,
      onError,
    });
    try {
      await send();
    } finally {
      await stopRenewing();
      // A failure here must not hide what became of the mail.
      await holdFor(0).catch(onError);
    }
  };
}
