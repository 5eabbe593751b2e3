import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';
import { ALWAYS } from './edge.ts';

export function registerHealth(app: FastifyInstance, { database }: Services): void {
  app.get('/healthz', { config: ALWAYS }, async () => ({ status: 'ok' }));
  app.get('/readyz', { config: ALWAYS }, async () => {
    await database.query('SELECT 1');
    return { status: 'ok' };
  });
}
