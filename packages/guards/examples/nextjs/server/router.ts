import * as guards from '@postern/guards';
import { initTRPC } from '@trpc/server';
import superjson from 'superjson';

const t = initTRPC
  .context<guards.GuardContext>()
  .create({ transformer: superjson, errorFormatter: guards.formatGuardError });

// Next.js bundles pages and route handlers apart, and each would get a limiter of its own.
const shared: typeof globalThis & { limiter?: guards.MeteringLimiter } = globalThis;
shared.limiter ??= guards.createLimiter({ redis: process.env.REDIS_URL });

// Next.js shows no socket. Count the proxies in front of it, or name your platform's `header`.
const clientKey = guards.createClientKey({ trustedHops: 1 });
const perAddress = t.procedure.use(
  guards.rateLimited({
    limiter: shared.limiter,
    policy: { name: 'visitor', limit: 3, windowMs: 600_000 },
    key: ({ request }) => clientKey(request.peerAddress, request.headers),
  }),
);

const users = new Map([[guards.hashToken('ada-token'), { name: 'Ada', since: new Date('2020-01-01') }]]);
const session = guards.sessionCookie({ name: 'sid', find: (tokenHash) => users.get(tokenHash) });

export const router = t.router({
  hello: perAddress.use(guards.publicBecause('greets every visitor')).query(() => 'Hello'),
  me: perAddress.use(guards.authed({ authenticators: [session] })).query(({ ctx }) => ctx.user),
});
guards.assertGuarded(router);
