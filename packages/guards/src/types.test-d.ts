// Checked by the compiler and never run: each `@ts-expect-error` fails the type check once its line compiles.
import { initTRPC } from '@trpc/server';
import { betterAuth } from 'better-auth';
import { Cluster, Redis } from 'ioredis';
import pg from 'pg';
import { createClient, createCluster } from 'redis';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import { betterAuthSession } from './better-auth.ts';
import {
  type ActionOf,
  type Authenticator,
  anyUser,
  authed,
  createLimiter,
  declareGuard,
  defineGuard,
  defineRoles,
  formatGuardError,
  type Guard,
  type GuardRequest,
  guardsFor,
  type Identity,
  type Limiter,
  linkToken,
  publicBecause,
  type RoleOf,
  rateLimited,
  sessionCookie,
  withAction,
  withPermission,
  withRule,
} from './index.ts';
import { createTestCallers } from './test-callers.ts';

interface User {
  id: string;
  plan: 'free' | 'paid';
}
interface PostGrant {
  level: 'read' | 'write';
  tenantId: number;
}
interface Context {
  request: GuardRequest;
  store: {
    user(hash: string): Promise<User | null>;
    grant(userId: string, postId: string): Promise<PostGrant | null>;
    link(hash: string): Promise<{ expiresAt: Date | null; postId: string } | null>;
  };
}

const t = initTRPC.context<Context>().meta<{ note: string }>().create({ errorFormatter: formatGuardError });
const limiter = createLimiter();
const policy = { name: 'api', limit: 1, windowMs: 1000 };
const postInput = z.object({ postId: z.string() });

// Written in place, the callbacks need no annotation.
const signedIn = t.procedure.use(
  authed({ authenticators: [sessionCookie({ name: 'sid', find: (hash, ctx) => ctx.store.user(hash) })] }),
);
signedIn
  .use(rateLimited({ limiter, policy, key: (ctx) => ctx.user.id }))
  .input(postInput)
  .use(
    withPermission({
      level: 'write',
      target: (input) => input.postId,
      lookup: (postId, ctx) => ctx.store.grant(ctx.user.id, postId),
      provide: (grant) => ({ tenant: grant.tenantId }),
    }),
  )
  .mutation(({ ctx, input }) => {
    expectTypeOf(ctx.user).toEqualTypeOf<User>();
    expectTypeOf(ctx.credential.tokenHash).toEqualTypeOf<string>();
    expectTypeOf(ctx.grant).toEqualTypeOf<PostGrant>();
    expectTypeOf(ctx.tenant).toEqualTypeOf<number>();
    expectTypeOf(ctx.store).toEqualTypeOf<Context['store']>();
    expectTypeOf(input).toEqualTypeOf<{ postId: string }>();
  });

// Several authenticators give a union of credentials.
const session = sessionCookie({ name: 'sid', find: (hash, ctx: Context) => ctx.store.user(hash) });
declare const apiKey: Authenticator<Context, Identity<User, { kind: 'apiKey'; keyId: number }>>;
const eitherWay = authed({ authenticators: [session, apiKey] });
t.procedure
  .use(eitherWay)
  .use(anyUser('own data'))
  .subscription(async function* ({ ctx }) {
    expectTypeOf(ctx.user).toEqualTypeOf<User>();
    expectTypeOf(ctx.credential.kind).toEqualTypeOf<'session' | 'apiKey'>();
    yield ctx.user.id;
  });

t.procedure.use(linkToken({ find: (hash, ctx) => ctx.store.link(hash) })).query(({ ctx }) => {
  expectTypeOf(ctx.link.postId).toEqualTypeOf<string>();
  // @ts-expect-error: the holder of a link is no user
  ctx.user;
});

// An application's own factory can name its return type.
type SignedIn = Context & { user: User };
function canEdit(): Guard<SignedIn, { grant: PostGrant }, { postId: string }> {
  return withPermission({
    level: 'write',
    target: (input) => input.postId,
    lookup: (postId, ctx) => ctx.store.grant(ctx.user.id, postId),
  });
}
signedIn
  .input(postInput.extend({ title: z.string() }))
  .use(canEdit())
  .query(({ ctx }) => expectTypeOf(ctx.grant).toEqualTypeOf<PostGrant>());

// A target may need no input.
signedIn.use(withPermission({ level: 'admin', target: () => 'site', lookup: () => ({ level: 'admin' }) }));
t.procedure.use(publicBecause('health check')).query(({ ctx }) => ctx.store);

// @ts-expect-error: before .input()
signedIn.use(canEdit());
signedIn.use(
  // @ts-expect-error: before .input(), written in place
  withPermission({ level: 'read', target: (input) => input.postId, lookup: () => null }),
);
// @ts-expect-error: the input lacks the target
signedIn.input(z.object({ other: z.string() })).use(canEdit());
// @ts-expect-error: before authed
t.procedure.input(postInput).use(canEdit());
// @ts-expect-error: before authed, even if no callback reads the user
t.procedure.use(withPermission({ level: 'read', target: () => 'site', lookup: () => null }));
// @ts-expect-error: before authed
t.procedure.use(anyUser('own data'));
// @ts-expect-error: a limit per user before authed
t.procedure.use(rateLimited({ limiter, policy, key: (ctx) => ctx.user.id }));
// @ts-expect-error: no such level
withPermission({ level: 'owner', target: () => 'site', lookup: () => null });

const withoutRequest = initTRPC.context<Omit<Context, 'request'>>().create();
// @ts-expect-error: the context lacks `request`
withoutRequest.procedure.use(eitherWay);
const withoutStore = initTRPC.context<Omit<Context, 'store'>>().create();
// @ts-expect-error: the context lacks what an authenticator reads
withoutStore.procedure.use(eitherWay);

// The plain functions are as strict.
declare const ctx: SignedIn;
expectTypeOf(eitherWay.check(ctx)).resolves.toHaveProperty('user').toEqualTypeOf<User>();
// @ts-expect-error: the input is missing
canEdit().check(ctx);

// Roles and actions are an app's own.
const roles = defineRoles({ viewer: ['post:read'], accountant: ['post:read', 'billing:refund'] });
expectTypeOf<RoleOf<typeof roles>>().toEqualTypeOf<'viewer' | 'accountant'>();
expectTypeOf<ActionOf<typeof roles>>().toEqualTypeOf<'post:read' | 'billing:refund'>();
declare const membership: (
  teamId: string,
) => Promise<{ role: 'viewer' | 'accountant'; teamId: string } | null>;
signedIn
  .input(postInput)
  .use(withAction({ roles, action: 'billing:refund', target: (input) => input.postId, lookup: membership }))
  .query(({ ctx }) => expectTypeOf(ctx.grant.teamId).toEqualTypeOf<string>());
// @ts-expect-error: no such action
withAction({ roles, action: 'billing:refnud', target: () => 'team', lookup: membership });
// @ts-expect-error: no such role
withAction({ roles, action: 'post:read', target: () => 'team', lookup: () => ({ role: 'owner' as const }) });
signedIn
  .input(postInput)
  .use(
    withRule({
      target: (input) => input.postId,
      lookup: (id) => ({ id, authorId: 'ada' }),
      allow: (post, ctx) => post.authorId === ctx.user.id,
    }),
  )
  .query(({ ctx }) => expectTypeOf(ctx.grant.authorId).toEqualTypeOf<string>());

// Bound to a context, guards can be constants with no annotation.
const guards = guardsFor<Context>();
const hoisted = guards.authed({
  authenticators: [sessionCookie({ name: 'sid', find: (hash, ctx) => ctx.store.user(hash) })],
});
const asUser = guards.after(hoisted);
const perUser = asUser.rateLimited({ limiter, policy, key: (ctx) => ctx.user.id });
const paid = asUser.allowIf('paid', (ctx) => ctx.user.plan === 'paid');
const withPlan = asUser.defineGuard({ kind: 'permission' }, (ctx) => ({ plan: ctx.user.plan }));
const mayWrite = asUser.input(postInput).withPermission({
  level: 'write',
  target: (input) => input.postId,
  lookup: (postId, ctx) => ctx.store.grant(ctx.user.id, postId),
});
const hoistedRouter = t.router({
  edit: t.procedure
    .use(hoisted)
    .use(perUser)
    .use(paid)
    .use(withPlan)
    .input(postInput)
    .use(mayWrite)
    .query(({ ctx }) => {
      expectTypeOf(ctx.grant).toEqualTypeOf<PostGrant>();
      return ctx.plan;
    }),
});
// @ts-expect-error: before authed
t.procedure.use(perUser);
// @ts-expect-error: before .input()
t.procedure.use(hoisted).use(mayWrite);
// @ts-expect-error: there is no user to judge yet
guards.allowIf('paid', () => true);
// @ts-expect-error: a decision is no predicate
defineGuard({ kind: 'permission' }, () => true);
asUser.defineGuard({ kind: 'permission' }, async () => {});
// @ts-expect-error: finding nothing would admit the caller
asUser.defineGuard({ kind: 'permission' }, async (ctx) =>
  [{ id: 'ada' }].find(({ id }) => id === ctx.user.id),
);
declareGuard({ kind: 'authed' }, signedIn).query(({ ctx }) => expectTypeOf(ctx.user).toEqualTypeOf<User>());

const { as } = createTestCallers(hoistedRouter, { store: ctx.store });
expectTypeOf(as({}).edit({ postId: 'p' })).resolves.toEqualTypeOf<'free' | 'paid'>();
// @ts-expect-error: the context lacks the store
createTestCallers(hoistedRouter, {});

t.procedure
  .use(authed({ authenticators: [betterAuthSession(betterAuth({}))] }))
  .query(({ ctx }) => expectTypeOf([ctx.user.email, ctx.credential.session.id]).toEqualTypeOf<string[]>());

// Each driver's client is taken as it comes, and a limiter of one's own needs no more than it ever did.
for (const redis of [new Redis(), new Cluster([]), createClient(), createCluster({ rootNodes: [] })])
  createLimiter({ redis });
createLimiter({ redis: async (script, keys, args) => [script.length, keys.length, args.length] });
createLimiter({ postgres: new pg.Pool() });
expectTypeOf<keyof Limiter>().toEqualTypeOf<'check' | 'close'>();

// An authenticator that reads no context fits any, also where `authed` is a constant.
const contextFree = authed({ authenticators: [sessionCookie({ name: 'sid', find: () => 'ada' })] });
t.procedure.use(contextFree).query(({ ctx }) => expectTypeOf(ctx.user).toEqualTypeOf<string>());
