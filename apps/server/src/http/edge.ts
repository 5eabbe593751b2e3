import helmet from '@fastify/helmet';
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

export const PRIVATE_HEADERS = {
  'cache-control': 'no-store',
  'x-robots-tag': 'noindex, nofollow',
  'referrer-policy': 'no-referrer',
};

export type ContentPolicy = Record<string, string[]>;

const MAINTENANCE_RETRY_MS = 120_000;

const CONTENT_POLICY: ContentPolicy = {
  'default-src': ["'none'"],
  // The PDF viewer decodes some images in WebAssembly.
  'script-src': ["'self'", "'wasm-unsafe-eval'"],
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'connect-src': ["'self'"],
  'worker-src': ["'self'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

function refuseForMaintenance(request: FastifyRequest, reply: FastifyReply): void {
  const error = maintenanceError(MAINTENANCE_RETRY_MS);
  const isPage = !/^\/\w+\/(trpc|files)\//.test(request.url);
  if (!isPage) return void sendError(error, request, reply);
  reportError(error, request, reply);
  reply
    .code(503)
    .type('text/html; charset=utf-8')
    .send(maintenancePage(request.url.startsWith('/admin')));
}

/** What every request meets first. None of it touches the database. */
export async function registerEdge(
  app: FastifyInstance,
  services: Services,
  policyOverrides: ContentPolicy = {},
): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: { ...CONTENT_POLICY, ...policyOverrides } },
    strictTransportSecurity: services.publicUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });

  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(PRIVATE_HEADERS).header('x-request-id', request.id);
    if (services.maintenance.isOn && !request.routeOptions.config.duringMaintenance?.(request)) {
      return refuseForMaintenance(request, reply);
    }
    checkSameOrigin({ method: request.method, headers: request.headers, origins: [services.publicUrl] });
    done();
  });
}
