import { publicBecause } from '@postern/guards';
import { initTRPC } from '@trpc/server';
import { doorLimit, publicLimit, signInLimit } from './access/limits.ts';
import { takeTurns } from './access/take-turns.ts';
import type { Context } from './context.ts';
import { formatError } from './http/format-error.ts';
import { installationOf } from './unbound.ts';

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ error, path, ctx }) => formatError(error, ctx?.http.request.id, path),
});

export const router = t.router;

/** Has no guard. The server refuses to start until one is added. */
export const bareProcedure = t.procedure;

// Callers who have proved nothing meet the limiter first, or guessing would be free.
const strangerProcedure = t.procedure.use(({ ctx, next }) =>
  next({ ctx: { installation: installationOf(ctx.services, null) } }),
);

/** Follow it with `.use(publicBecause(reason))`. */
export const publicProcedure = strangerProcedure.use(publicLimit);

/** For what the sign-in page asks before anybody types. Follow it with `.use(publicBecause(reason))`. */
export const doorProcedure = strangerProcedure.use(doorLimit);

// An attempt counts as failed until it has succeeded. In turns, a crowd at one address never looks like 15 failures.
export const signInProcedure = doorProcedure
  .use(({ ctx: { services, request }, path, next }) =>
    takeTurns(`${path} ${services.clientKey(request.peerAddress, request.headers)}`, () => next()),
  )
  .use(signInLimit)
  .use(publicBecause('is a way to sign in'));
