import { initTRPC, lazy, TRPCError } from '@trpc/server';
import superjson from 'superjson';
import { z } from 'zod';
import { formatGuardError, type GuardContext, GuardError } from '../index.ts';
import { asAda } from './harness.ts';

export interface VariedContext extends GuardContext {
  setStatus(status: number): void;
}

export const CONFIGS = {
  plain: {},
  superjson: { transformer: superjson, errorFormatter: formatGuardError },
  separator: { pathSeparator: '~' as const },
  bareErrors: {
    errorFormatter: ({ shape, input, type }: { shape: object; input: unknown; type: string }) =>
      ({ ...shape, data: { input, type } }) as never,
  },
  brokenFormatter: {
    errorFormatter(): never {
      throw new Error('the formatter failed');
    },
  },
};

const fail = (error: unknown) => () => Promise.reject(error);

/** A procedure for each way in which one can end. */
export function variedRouter(config: keyof typeof CONFIGS) {
  const t = initTRPC.context<VariedContext>().create({ isDev: false, ...(CONFIGS[config] as object) });
  const { procedure } = t;
  const anything = procedure.input(z.any());
  return t.router({
    q: {
      echo: anything.query(({ input, batchIndex, path }) => ({ input, batchIndex, path })),
      strict: procedure.input(z.object({ n: z.number() })).query(({ input }) => input.n),
      nothing: procedure.query(() => undefined),
      date: procedure.query(() => ({ at: new Date(0), text: 'ü😀' })),
      bigint: procedure.query(() => 1n),
      promise: procedure.query(() => ({ later: Promise.resolve(1) })),
      stream: procedure.query(async function* () {
        yield 1;
      }),
      me: procedure
        .use(asAda)
        .input(z.any())
        .query(({ ctx }) => ctx.user),
      gone: procedure.query(fail(new GuardError('link_expired'))),
      crash: anything.query(fail(new Error('crashed'))),
      odd: procedure.query(fail('a string')),
      badOutput: procedure.output(z.string()).query(() => 1 as never),
    },
    m: {
      echo: anything.mutation(({ input }) => input),
      ignore: procedure.mutation(() => 'ignored'),
      me: procedure
        .use(asAda)
        .input(z.any())
        .mutation(({ ctx }) => ctx.user),
      conflict: anything.mutation(fail(new TRPCError({ code: 'CONFLICT' }))),
      created: procedure.mutation(({ ctx }) => {
        ctx.setStatus(201);
        ctx.request.setHeader('set-cookie', 'own=1');
        ctx.request.setHeader('vary', 'cookie');
      }),
    },
    watch: procedure.subscription(async function* () {
      yield 1;
    }),
    later: lazy(async () => t.router({ on: procedure.query(() => 'loaded') })),
  });
}
