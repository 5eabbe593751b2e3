import type { TRPCError } from '@trpc/server';
import type { Call } from '../core/parts.ts';
import { GuardError } from '../errors.ts';
import { type Awaitable, type FromContext, type Guard, type GuardContext, guardOf } from '../guard.ts';
import { assertCount } from './charges.ts';
import { hasOwnCheck } from './create-limiter.ts';
import { hold, refundHolds } from './holds.ts';
import { type Policy, setQuotaHeaders } from './quota-headers.ts';
import type { Decision, KeyedRate, Limiter, MeteringLimiter, Reservation } from './types.ts';

/** Null, or a `limit` of `Infinity`, is no limit. Several policies are charged together or not at all. */
export type Policies = Policy | null | readonly (Policy | null)[];

export interface RateLimitOptions<TContext, TInput> {
  limiter: FromContext<TContext, Limiter>;
  policy: Policies | ((ctx: TContext, input: TInput) => Awaitable<Policies>);
  /** Whom the call counts against: a user's id, or `clientKey(…)` before anybody is known. */
  key: (ctx: TContext, input: TInput, policy: Policy) => string;
  /** The units that a call uses. 1 by default. */
  cost?: number | ((ctx: TContext, input: TInput, policy: Policy) => number);
  /** Which calls count: all, those that end in an error, or those whose error you pick. */
  count?: 'all' | 'failures' | ((error: TRPCError) => boolean);
  /** The name of a policy that comes from the context, for `describeGuards`. */
  describe?: string;
}

function isLimiting(policy: Policy | null): policy is Policy {
  // A table of plans that lacks an entry gives undefined, and that must not lift the limit.
  if (policy === undefined) throw new TypeError('The policy is undefined. For no limit, give null.');
  if (policy === null) return false;
  // The name goes into a header, and before the colon of the bucket's key.
  if (!/^[\w.-]+$/.test(policy.name)) {
    throw new TypeError(`A policy's name may hold letters, digits and "_.-", unlike "${policy.name}".`);
  }
  if (policy.limit === Number.POSITIVE_INFINITY) return false;
  assertCount('limit', policy.limit, 0);
  assertCount('windowMs', policy.windowMs);
  return true;
}

const limiting = (policies: Policies): Policy[] => [policies].flat().filter(isLimiting);

function metering(limiter: Limiter): MeteringLimiter {
  if ('reserve' in limiter) return limiter as MeteringLimiter;
  throw new TypeError('A cost, several policies and counting failures need a limiter with reserve().');
}

/** Names the limit that holds the call back longest. One that it can never fit gives no time to come back. */
function refusal(policies: Policy[], rates: KeyedRate[], decisions: Decision[]): GuardError {
  const waits = rates.map(({ cost = 1, limit }, index) => {
    const decision = decisions[index];
    if (!decision || decision.allowed) return -1;
    return cost > limit ? Number.POSITIVE_INFINITY : decision.retryAfterMs;
  });
  const retryAfterMs = Math.max(...waits);
  const details = { policy: policies[waits.indexOf(retryAfterMs)]?.name };
  if (Number.isFinite(retryAfterMs)) return new GuardError('rate_limited', { retryAfterMs, details });
  return new GuardError('rate_limited', {
    message: 'This is more than your limit allows at any time.',
    details,
  });
}

/**
 * Refuses with 429 once a key has used up the policy. Each call of a batch counts.
 * @example
 * signedIn.use(rateLimited({ limiter, policy: { name: 'api', limit: 60, windowMs: 60_000 }, key: (ctx) => ctx.user.id }))
 */
export function rateLimited<TContext extends GuardContext, TInput = unknown>(
  options: RateLimitOptions<TContext, TInput>,
): Guard<TContext, object, TInput> {
  const { policy, key, cost = 1, count = 'all', describe } = options;
  const fixed = typeof policy === 'function' ? [] : limiting(policy);
  if (typeof cost === 'number') assertCount('cost', cost, 0);
  const described = fixed.length > 0 ? fixed : [describe === undefined ? undefined : { name: describe }];

  /** Every call is charged first, so a parallel burst finds no gap. One that does not count is refunded at its end. */
  function refundUnlessCounted(call: Call, { refund }: Reservation): void {
    if (count === 'all') return;
    call.onOutcome ??= [];
    call.onOutcome.push((error) => (error && (count === 'failures' || count(error)) ? undefined : refund()));
  }

  async function decide(ctx: TContext, input: TInput, call: Call): Promise<undefined> {
    const policies = typeof policy === 'function' ? limiting(await policy(ctx, input)) : fixed;
    const rates = policies.map((each): KeyedRate => {
      const units = typeof cost === 'function' ? cost(ctx, input, each) : cost;
      assertCount('cost', units, 0);
      return {
        key: `${each.name}:${key(ctx, input, each)}`,
        limit: each.limit,
        windowMs: each.windowMs,
        cost: units,
      };
    });
    const [[first], [firstRate]] = [policies, rates];
    if (!first || !firstRate) return;

    const limiter = typeof options.limiter === 'function' ? options.limiter(ctx) : options.limiter;
    const countsCalls = rates.length === 1 && firstRate.cost === 1 && count === 'all';
    const reservation =
      countsCalls && !hasOwnCheck(limiter) ? undefined : await metering(limiter).reserve(rates);
    const decisions = reservation?.decisions ?? [await limiter.check(firstRate.key, first)];
    setQuotaHeaders(ctx.request, policies, decisions);
    if (call.details) {
      call.details.policy = policies.map(({ name }) => name).join(',');
      call.details.remaining = Math.min(...decisions.map(({ remaining }) => remaining));
      call.details.source = decisions[0]?.source;
    }

    if (!decisions.every(({ allowed }) => allowed)) {
      await refundHolds(call, ctx.request);
      throw refusal(policies, rates, decisions);
    }
    if (!reservation) return;
    hold(call, ctx.request, reservation);
    refundUnlessCounted(call, reservation);
  }

  return guardOf<TContext, object, TInput>(
    {
      descriptions: described.map((each) => ({ kind: 'rateLimit', policy: each })),
      recheck: false,
      remake: ({ limiter }) => rateLimited({ ...options, limiter }),
    },
    decide,
  );
}
