import type { FastifyInstance } from 'fastify';
import { callsOf } from './call-name.ts';

const ROUTINE = /^\/(healthz|readyz|metrics|\w+\/assets\/\*)$/;

/** One line for each request. It holds no address, since that is personal data too. */
export function registerRequestLog(app: FastifyInstance): void {
  app.addHook('onResponse', (request, reply, done) => {
    const level = ROUTINE.test(request.routeOptions.url ?? '') ? 'debug' : 'info';
    const line = {
      method: request.method,
      calls: callsOf(request),
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
    };
    request.log[level](line, 'Request');
    done();
  });
}
