// One stack in a process of its own, so that no stack trains the compiler or fills the heap for another.
import type { AddressInfo } from 'node:net';
import { createNodeHandler } from '@postern/guards/node';
import type { AnyTRPCProcedure, AnyTRPCRouter } from '@trpc/server';
import { fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import { type FastifyInstance, fastify } from 'fastify';
import { z } from 'zod';
import * as postern from './postern.ts';
import { handler, input, PREFIX, STACKS, type StackName } from './stacks/procedure.ts';
import type { StackState } from './stacks/start-stack.ts';

const name = z.enum(STACKS).parse(process.argv[2]);
const { REDIS_URL = '', BETTER_AUTH_DATABASE_URL = '' } = process.env;
const settings = postern.readSettings(process.env);
const services = await postern.openServices(settings, postern.createLogger(settings), postern.FEATURES);

const unguarded = (): AnyTRPCProcedure => postern.bareProcedure.input(input).query(handler);

const PROCEDURES: Record<StackName, () => AnyTRPCProcedure | Promise<AnyTRPCProcedure>> = {
  stock: unguarded,
  handler: unguarded,
  bare: unguarded,
  guarded: () =>
    postern.staffProcedure.input(input).use(postern.can('read', postern.CANDIDATE)).query(handler),
  handWritten: async () =>
    (await import('./stacks/hand-written.ts')).handWrittenProcedure(
      postern.storeOf(services).database,
      REDIS_URL,
    ),
  assembled: async () =>
    (await import('./stacks/assembled.ts')).assembledProcedure(postern.storeOf(services).database, REDIS_URL),
  betterAuth: async () =>
    (await import('./stacks/better-auth.ts')).betterAuthProcedure(BETTER_AUTH_DATABASE_URL, REDIS_URL),
};

async function createApp(): Promise<FastifyInstance> {
  const router = postern.router({ ping: await PROCEDURES[name]() });
  if (name === 'stock') {
    const app = fastify();
    app.register(fastifyTRPCPlugin, { prefix: PREFIX, trpcOptions: { router } });
    return app;
  }
  if (name === 'handler') {
    const handle = createNodeHandler<AnyTRPCRouter>({ router, basePath: PREFIX });
    return fastify().get(`${PREFIX}/:path`, (request, reply) => handle(request.raw, reply.hijack().raw));
  }
  const app = await postern.createBareApp(services);
  postern.registerTrpc(app, services, { prefix: PREFIX, router });
  return app;
}

const app = await createApp();
await app.listen({ host: '127.0.0.1', port: 0 });
const { port } = app.server.address() as AddressInfo;

const redis = { redisIsLost: false, redisLosses: 0 };
services.guardEvents.on('event', ({ type }) => {
  if (type === 'limiter_degraded')
    Object.assign(redis, { redisIsLost: true, redisLosses: redis.redisLosses + 1 });
  if (type === 'limiter_recovered') redis.redisIsLost = false;
});

function report(): void {
  const { user, system } = process.cpuUsage();
  process.send?.({ port, cpuMicroseconds: user + system, ...redis } satisfies StackState);
}

process.on('message', report).on('disconnect', () => process.exit());
report();
