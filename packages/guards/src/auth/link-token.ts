import type { Part } from '../core/parts.ts';
import { GuardError } from '../errors.ts';
import { type Awaitable, type Guard, type GuardContext, guardOf, type RecheckOption } from '../guard.ts';
import { spendHolds } from '../limiter/holds.ts';
import { challengeBearer, hashToken, readBearer } from './tokens.ts';

export interface Link {
  expiresAt: Date | null;
}

export interface LinkTokenOptions<TContext, TLink, TProvided> extends RecheckOption {
  /** The link with this hash, expired or not. Null if it is unknown, revoked or meant for something else. */
  find: (tokenHash: string, ctx: TContext) => Awaitable<TLink | null | undefined>;
  /** Where the token is, if not in `Authorization: Bearer`. */
  token?: (ctx: TContext) => string | undefined;
  /** What the holder of an expired link may still learn, such as whom to ask for a new one. */
  expiredDetails?: (link: TLink, ctx: TContext) => Awaitable<object>;
  /** Further context for the handler. */
  provide?: (link: TLink, ctx: TContext) => TProvided;
  /** What kind of link this is, for `describeGuards`. */
  describe?: string;
  /** The clock, for tests. `Date.now` by default. */
  now?: () => number;
}

/**
 * Admits whoever holds a link's token, and adds `ctx.link`. No token: 401. Unknown: 404. Expired: 410.
 * Put `rateLimited` before it, or guessing is free.
 * @example limited.use(linkToken({ find: (tokenHash) => db.findLink(tokenHash) }))
 */
export function linkToken<
  TContext extends GuardContext,
  TLink extends Link,
  TProvided extends object = object,
>(options: LinkTokenOptions<TContext, TLink, TProvided>): Guard<TContext, { link: TLink } & TProvided> {
  const { find, expiredDetails, provide, describe, recheck = true, now = () => Date.now() } = options;
  const part: Omit<Part, 'decide'> = {
    descriptions: [{ kind: 'linkToken', target: describe }],
    recheck,
    remake: (standIns) => linkToken({ ...options, now: standIns.now }),
  };

  return guardOf(part, async (ctx: TContext, _input, call) => {
    spendHolds(call);
    const token = options.token ? options.token(ctx) : readBearer(ctx.request.headers);
    if (!token) {
      if (!options.token) challengeBearer(ctx.request);
      throw new GuardError('unauthenticated', { message: 'This needs the token of a link.' });
    }
    const link = await find(hashToken(token), ctx);
    if (!link) throw new GuardError('link_unknown');
    // Put this way round, an invalid date counts as expired.
    const live = link.expiresAt === null || link.expiresAt.getTime() > now();
    if (!live) throw new GuardError('link_expired', { details: await expiredDetails?.(link, ctx) });
    return Object.assign({ link }, call.isRecheck ? undefined : provide?.(link, ctx));
  });
}
