import { Gauge, type Registry } from 'prom-client';
import type { Services } from '../services.ts';

const JOBS_BY_STATE = 'SELECT name, state::text, count(*)::int FROM pgboss.job GROUP BY 1, 2';

/** Read at each scrape. While the database is away they are left out, and the other metrics still answer. */
export function registerStateGauges(registry: Registry, services: Services): void {
  new Gauge({
    name: 'postern_jobs',
    help: 'Jobs in the queue, by name and state.',
    labelNames: ['name', 'state'],
    registers: [registry],
    async collect() {
      const rows = await services.database
        .query<{ name: string; state: string; count: number }>(JOBS_BY_STATE)
        .catch(() => []);
      this.reset();
      for (const { name, state, count } of rows) this.set({ name, state }, count);
    },
  });
}
