import PgBoss from 'pg-boss';
import type { Database, Sql } from '../db/database.ts';
import { lockMigrations } from '../db/migrate.ts';
import type { Logger } from '../log.ts';
import type { AnyJob } from './define-job.ts';

// Beyond a job's own retries. They only give it up, and outlast a database that is away meanwhile.
const SPARE_ATTEMPTS = 10;

function bossSql(sql: Sql, exec: Sql['exec'] = sql.exec): PgBoss.Db {
  return {
    async executeSql(text, values) {
      if (!/^\s*BEGIN/.test(text)) return { rows: await sql.query(text, values) };
      await exec(text);
      return { rows: [] };
    },
  };
}

export async function openQueue(database: Database, jobs: AnyJob[], log: Logger): Promise<PgBoss> {
  const boss = new PgBoss({
    // A script of pg-boss that failed would leave its connection inside an aborted transaction.
    db: bossSql(database, (script) => database.transaction((sql) => sql.exec(script))),
    schedule: false,
    maintenanceIntervalSeconds: 30,
  });
  boss.on('error', (err) => log.error({ err }, 'The job queue failed'));

  async function createTables(): Promise<void> {
    await boss.start();
    for (const { name } of jobs) await boss.createQueue(name);
  }

  try {
    if (database.kind === 'embedded') {
      await createTables();
      // No other process can use this database, so whatever is active has crashed.
      await database.query(`UPDATE pgboss.job SET expire_in = '0' WHERE state = 'active'`);
    } else {
      // Replicas take turns, or they would deadlock.
      await database.transaction((sql) => lockMigrations(sql).then(createTables));
    }
    await boss.expire();
    return boss;
  } catch (error) {
    await boss.stop({ graceful: false });
    throw error;
  }
}

/** Gives pg-boss the jobs that are due. It gets only a ticket for each, and no data. */
export function handOver(database: Database, boss: PgBoss, job: AnyJob): Promise<void> {
  return database.transaction(async (sql) => {
    const tickets = await sql.query<{ id: string }>(
      `UPDATE "PendingJob" SET ticket = gen_random_uuid() WHERE id IN (
         SELECT id FROM "PendingJob" WHERE name = $1 AND ticket IS NULL AND "dueAt" <= now() FOR UPDATE SKIP LOCKED
       ) RETURNING ticket AS id`,
      [job.name],
    );
    const policy = {
      name: job.name,
      retryLimit: job.retries + SPARE_ATTEMPTS,
      retryDelay: job.retryDelaySeconds,
      retryBackoff: job.retryDelaySeconds > 0,
      expireInSeconds: job.timeoutSeconds,
      // By default, pg-boss drops a job that has waited for two weeks.
      keepUntil: new Date('9999-01-01'),
    };
    await boss.insert(
      tickets.map(({ id }) => ({ id, ...policy })),
      { db: bossSql(sql) },
    );
  });
}
