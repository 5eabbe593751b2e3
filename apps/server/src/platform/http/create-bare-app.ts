import { randomUUID } from 'node:crypto';
import { commonFailures } from '@postern/contract/errors';
import { MAX_JSON_BYTES } from '@postern/contract/limits';
import { type FastifyBaseLogger, type FastifyInstance, fastify, LogController } from 'fastify';
import { registerRequestLog } from '../observability/request-log.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { registerEdge } from './edge.ts';
import { securityHeaders } from './security-headers.ts';
import { sendError } from './send-error.ts';
import type { WebApps } from './web-apps.ts';

// A full batch names all its procedures in one path segment.
const MAX_PARAM_LENGTH = 2000;
// Long enough for the largest upload on a slow line.
const REQUEST_TIMEOUT_MS = 10 * 60_000;

/** An app with the edge and no routes. */
export async function createBareApp(services: Services, webApps?: WebApps): Promise<FastifyInstance> {
  const headers = securityHeaders(services.publicUrl, webApps?.contentPolicy);
  const app = fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    // Fastify's own lines hold the URL, and so the token of a link.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: MAX_JSON_BYTES,
    // A request on a connection that is still open gets its answer while the server drains.
    return503OnClosing: false,
    requestTimeout: REQUEST_TIMEOUT_MS,
    routerOptions: { maxParamLength: MAX_PARAM_LENGTH },
    frameworkErrors: (error, request, reply) => sendError(error, request, reply.headers(headers)),
  });
  app.setErrorHandler(sendError);
  registerRequestLog(app);
  registerEdge(app, services, headers);
  app.setNotFoundHandler((request, reply) =>
    sendError(new Refusal(commonFailures.not_found), request, reply),
  );
  return app;
}
