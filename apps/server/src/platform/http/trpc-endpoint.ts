import { MAX_BATCH_CALLS } from '@postern/contract/limits';
import { answerJsonCall, readJsonCall } from '@postern/guards/node';
import type { AnyTRPCRouter } from '@trpc/server';
import { resolveResponse } from '@trpc/server/http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Context, createContext } from '../context.ts';
import type { Services } from '../services.ts';
import { tooManyJsonValues } from './json-values.ts';
import { reportError } from './send-error.ts';

export interface TrpcEndpoint {
  prefix: string;
  router: AnyTRPCRouter;
  /** The procedures that keep working during maintenance. */
  duringMaintenance?: string[];
}

interface Answering {
  router: AnyTRPCRouter;
  body: string | undefined;
  createContext(): Context;
  onError(failure: { error: unknown }): void;
}

// A query may be posted too, which keeps what it asks for out of proxies' logs.
const RULES = { allowMethodOverride: true, maxBatchSize: MAX_BATCH_CALLS };
const HEADERS_THAT_TRPC_READS = ['accept', 'content-type', 'trpc-accept'];

function pathOf(request: FastifyRequest): string {
  return (request.params as { path: string }).path;
}

function urlOf({ url }: FastifyRequest): URL {
  return new URL(`http://localhost/${url.includes('?') ? url.slice(url.indexOf('?')) : ''}`);
}

/** For the streaming link, and for requests that are refused as a whole. */
async function answerThroughTrpc(
  request: FastifyRequest,
  reply: FastifyReply,
  answering: Answering,
): Promise<void> {
  const { method, headers } = request;
  const present = HEADERS_THAT_TRPC_READS.filter((name) => headers[name]);
  let isQuery = false;
  const response = await resolveResponse({
    ...RULES,
    ...answering,
    req: new Request(urlOf(request), {
      method,
      headers: present.map((name) => [name, `${headers[name]}`]),
      body: method === 'POST' ? answering.body : undefined,
    }),
    path: pathOf(request),
    error: null,
    async createContext({ info }) {
      isQuery = info.type === 'query';
      return answering.createContext();
    },
  });
  // A mutation may set a cookie, so its stream is held back until it has ended.
  if (isQuery && response.headers.has('transfer-encoding')) return void reply.send(response);
  const text = await response.text();
  for (const [name, value] of response.headers) if (name !== 'transfer-encoding') reply.header(name, value);
  // tRPC labels the refusal of a whole batch as plain text.
  reply.code(response.status).type('application/json').send(text);
}

async function answer(
  services: Services,
  router: AnyTRPCRouter,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const { method, headers } = request;
  const answering: Answering & { req: FastifyRequest } = {
    router,
    req: request,
    body: typeof request.body === 'string' ? request.body : undefined,
    createContext: () => createContext(services, request, reply),
    onError: ({ error }) => void reportError(error, request, reply),
  };
  const call = readJsonCall(
    { router, ...RULES },
    { method, headers, url: urlOf(request), path: pathOf(request) },
  );
  if (!call) return answerThroughTrpc(request, reply, answering);
  const answered = await answerJsonCall(call, answering);
  reply.code(answered.status).headers(answered.headers).send(answered.body);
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
      // Not async: Fastify would then watch each reply's stream for its end, for nothing.
      handler(request, reply) {
        answer(services, router, request, reply).catch((error) => reply.send(error));
      },
    });
  });
}
