import { createServer, type Server } from 'node:http';
import { createTRPCClient, httpBatchLink, httpBatchStreamLink, httpLink } from '@trpc/client';
import { createExpressMiddleware } from '@trpc/server/adapters/express';
import { fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { createHTTPServer } from '@trpc/server/adapters/standalone';
import express from 'express';
import Fastify from 'fastify';
import { describe, expect, test } from 'vitest';
import { createLimiter, errorEnvelope, fromFetch, fromNode, maintenanceError, rateLimited } from './index.ts';
import { ADA_HEADERS, asAda, listen, t } from './testing/harness.ts';

function createRouter() {
  const policy = { name: 'api', limit: 3, windowMs: 600_000 };
  const limited = t.procedure
    .use(asAda)
    .use(rateLimited({ limiter: createLimiter(), policy, key: (ctx) => ctx.user.id }));
  return t.router({
    read: limited.query(({ ctx }) => ctx.request.peerAddress),
    write: limited.mutation(({ ctx }) => ctx.user.id),
    watch: limited.subscription(async function* ({ ctx }) {
      yield `hello ${ctx.user.id}`;
    }),
    broken: t.procedure.query(() => {
      throw new Error('cannot reach postgresql://app:secret@db');
    }),
  });
}

type Router = ReturnType<typeof createRouter>;
type NodeArgs = { req: Parameters<typeof fromNode>[0]; res: Parameters<typeof fromNode>[1] };
const createContext = ({ req, res }: NodeArgs) => ({ request: fromNode(req, res) });

async function over(server: Server): Promise<typeof fetch> {
  const { url } = await listen(server);
  return (path, init) => fetch(`${url}${path}`, init);
}

const adapters: Record<string, (router: Router) => Promise<typeof fetch>> = {
  'node:http': (router) => over(createHTTPServer({ router, createContext, basePath: '/trpc/' })),
  Express: (router) =>
    over(createServer(express().use('/trpc', createExpressMiddleware({ router, createContext })))),
  async Fastify(router) {
    const app = Fastify().register(fastifyTRPCPlugin, {
      prefix: '/trpc',
      trpcOptions: { router, createContext },
    });
    await app.ready();
    return over(app.server);
  },
  fetch: async (router) => (path, init) =>
    fetchRequestHandler({
      router,
      endpoint: '/trpc',
      req: new Request(`http://localhost${path}`, init),
      createContext: ({ req, resHeaders }) => ({ request: fromFetch(req, resHeaders, '127.0.0.1') }),
    }),
};

const links = Object.entries({ httpLink, httpBatchLink, httpBatchStreamLink }) as [string, typeof httpLink][];

describe.each(Object.entries(adapters))('on %s', (_name, serve) => {
  test('queries, mutations and subscriptions share a bucket, and the headers tell its state', async () => {
    const send = await serve(createRouter());
    const headers = { ...ADA_HEADERS, 'content-type': 'application/json' };
    expect((await send('/trpc/read')).status).toBe(401);
    expect(await (await send('/trpc/watch')).text()).toContain('"reason":"unauthenticated"');

    const read = await send('/trpc/read', { headers });
    expect(await read.json()).toEqual({ result: { data: '127.0.0.1' } });
    expect(read.headers.get('ratelimit-policy')).toBe('"api";q=3;w=600');
    expect(read.headers.get('ratelimit')).toBe('"api";r=2;t=600');
    expect((await send('/trpc/write', { method: 'POST', headers, body: '{}' })).status).toBe(200);
    expect(await (await send('/trpc/watch', { headers })).text()).toContain('hello ada');

    const refused = await send('/trpc/read', { headers });
    expect(refused.status).toBe(429);
    expect(refused.headers.get('ratelimit')).toBe(`"api";r=0;t=${refused.headers.get('retry-after')}`);
  });

  test.each(links)('through %s, 3 of 5 calls pass and 2 learn their delay', async (_link, link) => {
    const fetch = await serve(createRouter());
    const client = createTRPCClient<Router>({ links: [link({ url: '/trpc', fetch, headers: ADA_HEADERS })] });
    const results = await Promise.allSettled(Array.from({ length: 5 }, () => client.read.query()));
    const refusals = results.flatMap((result) => (result.status === 'rejected' ? [result.reason.data] : []));
    const refusal = {
      code: 'TOO_MANY_REQUESTS',
      reason: 'rate_limited',
      retryAfterMs: expect.closeTo(600_000, -5),
    };
    expect(refusals).toMatchObject([refusal, refusal]);
  });
});

test.each(links)('%s parses a refusal from the edge', async (_link, link) => {
  const { status, headers, body } = errorEnvelope(maintenanceError(1500));
  expect([status, headers]).toEqual([503, { 'retry-after': '2' }]);
  const { url } = await listen(
    createServer((_req, res) => res.writeHead(status, headers).end(JSON.stringify(body))),
  );
  const client = createTRPCClient<Router>({ links: [link({ url })] });
  const refusal = {
    reason: { data: { code: 'SERVICE_UNAVAILABLE', reason: 'maintenance', retryAfterMs: 1500 } },
  };
  expect(await Promise.allSettled([client.read.query(), client.read.query()])).toMatchObject([
    refusal,
    refusal,
  ]);
});

test('an unexpected error shows neither its text nor its stack', async () => {
  const response = await (await adapters.fetch!(createRouter()))('/trpc/broken');
  const data = { code: 'INTERNAL_SERVER_ERROR', httpStatus: 500 };
  const error = { message: 'Something went wrong.', code: -32603, data };
  expect(await response.json()).toEqual({ error: { ...error, data: { ...data, path: 'broken' } } });
  expect(errorEnvelope(new Error('secret')).body).toEqual({ error });
});
