import {
  assertGuarded,
  createLimiter,
  formatGuardError,
  type GuardContext,
  guardsFor,
  sessionCookie,
} from '@postern/guards';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';

export interface Context extends GuardContext {
  db: {
    userOfSession(tokenHash: string): { id: string; plan: 'free' | 'paid' } | undefined;
    post(id: string): { authorId: string; text: string } | undefined;
  };
}

const t = initTRPC.context<Context>().create({ errorFormatter: formatGuardError });
const limiter = createLimiter({ redis: process.env.REDIS_URL });
const postInput = z.object({ postId: z.string(), words: z.number().int().positive() });

const guards = guardsFor<Context>();
const signedIn = guards.authed({
  authenticators: [sessionCookie({ name: 'sid', find: (tokenHash, ctx) => ctx.db.userOfSession(tokenHash) })],
});
const onPost = guards.after(signedIn).input(postInput);

const ownsPost = onPost.withRule({
  target: (input) => input.postId,
  lookup: (postId, ctx) => ctx.db.post(postId),
  allow: (post, ctx) => post.authorId === ctx.user.id,
});

const wordQuota = onPost.rateLimited({
  limiter,
  policy: (ctx) => (ctx.user.plan === 'paid' ? null : { name: 'words', limit: 1000, windowMs: 86_400_000 }),
  key: (ctx) => ctx.user.id,
  cost: (_ctx, input) => input.words,
});

export const router = t.router({
  summarise: t.procedure
    .use(signedIn)
    .input(postInput)
    .use(ownsPost)
    .use(wordQuota)
    .mutation(({ ctx, input }) => ctx.grant.text.split(' ').slice(0, input.words).join(' ')),
});
assertGuarded(router, { requirePermission: true });
