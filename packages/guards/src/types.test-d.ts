// Checked by the compiler and never run: each `@ts-expect-error` fails the type check once its line compiles.
import { initTRPC } from '@trpc/server';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import {
  type Authenticator,
  anyUser,
  authed,
  createLimiter,
  formatGuardError,
  type Guard,
  type GuardRequest,
  type Identity,
  linkToken,
  publicBecause,
  rateLimited,
  sessionCookie,
  withPermission,
} from './index.ts';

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
