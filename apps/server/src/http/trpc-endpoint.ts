import { MAX_BATCH_CALLS } from '@postern/contract/limits';
import type { AnyTRPCRouter } from '@trpc/server';
import { fastifyRequestHandler } from '@trpc/server/adapters/fastify';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { createContext } from '../context.ts';
import type { Services } from '../services.ts';
import { reportError } from './send-error.ts';

export interface TrpcEndpoint {
  prefix: string;
  router: AnyTRPCRouter;
  /** The procedures that keep working during maintenance. */
  duringMaintenance?: string[];
}

function pathOf(request: FastifyRequest): string {
  return (request.params as { path: string }).path;
}

/** tRPC's own plugin would also accept multipart bodies, of any size. */
export function registerTrpc(app: FastifyInstance, services: Services, endpoint: TrpcEndpoint): void {
  const { prefix, router, duringMaintenance = [] } = endpoint;
  app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) =>
      done(null, body || undefined),
    );
    scope.route({
      method: ['GET', 'POST'],
      url: `${prefix}/:path`,
      config: {
        duringMaintenance: (request: FastifyRequest) =>
          pathOf(request)
            .split(',')
            .every((path) => duringMaintenance.includes(path)),
        proceduresOf: (request: FastifyRequest) =>
          pathOf(request)
            .split(',', MAX_BATCH_CALLS)
            .filter((path) => Object.hasOwn(router._def.procedures, path)),
      },
      handler: (req, res) =>
        fastifyRequestHandler({
          router,
          req,
          res,
          path: pathOf(req),
          // A query may be posted too, which keeps what it asks for out of proxies' logs.
          allowMethodOverride: true,
          maxBatchSize: MAX_BATCH_CALLS,
          createContext: () => createContext(services, req, res),
          onError: ({ error }) => void reportError(error, req, res),
        }),
    });
  });
}
