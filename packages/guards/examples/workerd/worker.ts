import { env } from 'cloudflare:workers';
import * as guards from '@postern/guards';
import { initTRPC } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { Redis } from '@upstash/redis/cloudflare';

const redis = new Redis({
  url: env.REDIS_REST_URL,
  token: env.REDIS_REST_TOKEN,
  retry: false,
  enableAutoPipelining: false,
});
const limiter = guards.createLimiter({ redis: (script, keys, args) => redis.eval(script, keys, args) });
const clientKey = guards.createClientKey({ header: 'cf-connecting-ip' });

const t = initTRPC.context<guards.GuardContext>().create({ errorFormatter: guards.formatGuardError });
const users = new Map([[guards.hashToken('ada-token'), 'Ada']]);
const session = guards.sessionCookie({ name: 'sid', find: (tokenHash) => users.get(tokenHash) });
const perAddress = guards.rateLimited({
  limiter,
  policy: { name: 'visitor', limit: 4, windowMs: 600_000 },
  key: ({ request }) => clientKey(request.peerAddress, request.headers),
});

const router = t.router({
  me: t.procedure
    .use(perAddress)
    .use(guards.authed({ authenticators: [session] }))
    .query(({ ctx }) => ctx.user),
});
guards.assertGuarded(router);

export default {
  fetch: (req: Request): Promise<Response> =>
    fetchRequestHandler({
      endpoint: '/trpc',
      router,
      req,
      createContext: ({ resHeaders }) => ({ request: guards.fromFetch(req, resHeaders) }),
    }),
};
