import { MAX_BATCH_CALLS } from '@postern/contract/limits';
import type { AnyTRPCRouter } from '@trpc/server';
import { resolveResponse } from '@trpc/server/http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createContext } from '../context.ts';
import type { Services } from '../services.ts';
import { tooManyJsonValues } from './json-values.ts';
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

const HEADERS_THAT_TRPC_READS = ['accept', 'content-type', 'trpc-accept'];

/** All that tRPC reads of a JSON request. Node's own `Request` would cost a twentieth of a call's time. */
function toFetchRequest({ url, method, headers, body }: FastifyRequest): Request {
  const search = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const present = HEADERS_THAT_TRPC_READS.filter((name) => headers[name]);
  const request: Pick<Request, 'url' | 'method' | 'headers' | 'signal' | 'text'> = {
    url: `http://localhost/${search}`,
    method,
    headers: new Headers(present.map((name) => [name, `${headers[name]}`])),
    // No procedure listens to it.
    signal: new AbortController().signal,
    text: async () => (typeof body === 'string' ? body : ''),
  };
  return request as Request;
}

/** Fastify would stream every answer, at two writes to the socket where one will do. */
async function sendResponse(reply: FastifyReply, response: Response): Promise<FastifyReply> {
  if (response.headers.has('transfer-encoding')) return reply.send(response);
  for (const [name, value] of response.headers) reply.header(name, value);
  // tRPC labels the refusal of a whole batch as plain text.
  return reply
    .code(response.status)
    .type('application/json')
    .send(await response.text());
}

/** tRPC's own plugin would also accept multipart bodies, of any size. */
export function registerTrpc(app: FastifyInstance, services: Services, endpoint: TrpcEndpoint): void {
  const { prefix, router, duringMaintenance = [] } = endpoint;
  app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) =>
      done(tooManyJsonValues(String(body)), body || undefined),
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
      async handler(request, reply) {
        const response = await resolveResponse({
          router,
          req: toFetchRequest(request),
          path: pathOf(request),
          error: null,
          // A query may be posted too, which keeps what it asks for out of proxies' logs.
          allowMethodOverride: true,
          maxBatchSize: MAX_BATCH_CALLS,
          createContext: async () => createContext(services, request, reply),
          onError: ({ error }) => void reportError(error, request, reply),
        });
        return sendResponse(reply, response);
      },
    });
  });
}
