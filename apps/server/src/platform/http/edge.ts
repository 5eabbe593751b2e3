import { checkSameOrigin, maintenanceError } from '@postern/guards';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../services.ts';
import { maintenancePage } from './maintenance-page.ts';
import { reportError, sendError } from './send-error.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Whether the route keeps working during maintenance. */
    duringMaintenance?: (request: FastifyRequest) => boolean;
  }
}

export const ALWAYS = { duringMaintenance: (): boolean => true };

export type ContentPolicy = Record<string, string[]>;

const MAINTENANCE_RETRY_MS = 120_000;

function refuseForMaintenance(request: FastifyRequest, reply: FastifyReply): void {
  const error = maintenanceError(MAINTENANCE_RETRY_MS);
  const isPage = !/^\/\w+\/(trpc\/|files\/|openapi\.json)/.test(request.url);
  if (!isPage) return void sendError(error, request, reply);
  reportError(error, request, reply);
  reply
    .code(503)
    .type('text/html; charset=utf-8')
    .send(maintenancePage(request.url.startsWith('/admin')));
}

/** What every request meets first. None of it touches the database. */
export function registerEdge(
  app: FastifyInstance,
  services: Services,
  headers: Record<string, string>,
): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(headers).header('x-request-id', request.id);
    if (services.maintenance.isOn && !request.routeOptions.config.duringMaintenance?.(request)) {
      return refuseForMaintenance(request, reply);
    }
    checkSameOrigin({ method: request.method, headers: request.headers, origins: [services.publicUrl] });
    done();
  });
}
