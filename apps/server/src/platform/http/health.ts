import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';
import { storeOf } from '../unbound.ts';
import { ALWAYS } from './edge.ts';

const READY_DEADLINE_MS = 2000;

/** Redis has no say in readiness, because limits hold without it. */
export function registerHealth(app: FastifyInstance, services: Services): void {
  const { database } = storeOf(services);
  app.get('/healthz', { config: ALWAYS }, async () => ({ status: 'ok' }));
  app.get('/readyz', { config: ALWAYS }, async (_request, reply) => {
    const answered = database.query('SELECT 1').then(
      () => true,
      () => false,
    );
    const ready = await Promise.race([answered, sleep(READY_DEADLINE_MS, false, { ref: false })]);
    return reply.code(ready ? 200 : 503).send({ status: ready ? 'ok' : 'database_unavailable' });
  });
}
