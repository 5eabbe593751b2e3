import { anyUser, chainGuards, publicBecause } from '@postern/guards';
import { initTRPC } from '@trpc/server';
import { holdsLink } from '../modules/delivery/links/procedures.ts';
import { authedStaff } from '../modules/identity/auth/procedures.ts';
import { ownsInstallation } from './access/can.ts';
import { portalLimit, publicLimit, signInLimit, staffLimit } from './access/limits.ts';
import type { Context } from './context.ts';
import { installationScope } from './db/scope.ts';
import { formatError } from './http/format-error.ts';

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ error, path, ctx }) => formatError(error, ctx?.http.request.id, path),
});

export const router = t.router;

/** Has no guard. The server refuses to start until one is added. */
export const bareProcedure = t.procedure;

/** Follow it with `.input(…).use(can(level, target))`. */
export const staffProcedure = t.procedure.use(chainGuards(authedStaff, staffLimit));

export const ownerProcedure = staffProcedure.use(ownsInstallation);

export const selfProcedure = staffProcedure
  .use(anyUser('concerns only the caller'))
  .use(({ ctx, next }) =>
    next({ ctx: { installation: installationScope(ctx.services.prisma, ctx.user.id) } }),
  );

// Callers who have proved nothing meet the limiter first, or guessing would be free.
const strangerProcedure = t.procedure.use(({ ctx, next }) =>
  next({ ctx: { installation: installationScope(ctx.services.prisma, null) } }),
);

/** Follow it with `.use(publicBecause(reason))`. */
export const publicProcedure = strangerProcedure.use(publicLimit);

export const signInProcedure = strangerProcedure.use(signInLimit).use(publicBecause('is a way to sign in'));

export const companyProcedure = t.procedure.use(portalLimit).use(holdsLink('company'));
export const candidateProcedure = t.procedure.use(portalLimit).use(holdsLink('candidate'));
