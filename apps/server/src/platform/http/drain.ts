import type { FastifyInstance } from 'fastify';

const GRACE_MS = 25_000;
const SWEEP_MS = 50;

/** Stops listening, and lets the calls in flight finish. */
export async function drain(app: FastifyInstance): Promise<void> {
  // Node closes only the connections that are idle now, and would wait for the others to time out.
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close().finally(() => {
    clearInterval(sweep);
    clearTimeout(deadline);
  });
}
