import { Gauge, type Registry } from 'prom-client';
import { lastGoodBackupAt } from '../backups/backup-status.ts';
import type { Services } from '../services.ts';
import { storeOf } from '../unbound.ts';

const JOBS_BY_STATE = `SELECT name, CASE WHEN "dueAt" <= now() THEN 'due' ELSE 'scheduled' END AS state, count(*)::int
  FROM "PendingJob" GROUP BY 1, 2`;

/** Read at each scrape. A database that is away must not silence the other metrics. */
export function registerStateGauges(registry: Registry, services: Services): void {
  const { database } = storeOf(services);
  let lastBackupAt: Date | null = null;

  new Gauge({
    name: 'postern_jobs',
    help: 'Jobs that have not ended, by name and by whether they are due.',
    labelNames: ['name', 'state'],
    registers: [registry],
    async collect() {
      const rows = await database
        .query<{ name: string; state: string; count: number }>(JOBS_BY_STATE)
        .catch(() => []);
      this.reset();
      for (const { name, state, count } of rows) this.set({ name, state }, count);
    },
  });

  new Gauge({
    name: 'postern_backup_age_seconds',
    help: 'Time since the last good backup.',
    registers: [registry],
    async collect() {
      lastBackupAt = await lastGoodBackupAt(database.prisma).catch(() => lastBackupAt);
      this.set(lastBackupAt ? (Date.now() - lastBackupAt.getTime()) / 1000 : Number.POSITIVE_INFINITY);
    },
  });
}
