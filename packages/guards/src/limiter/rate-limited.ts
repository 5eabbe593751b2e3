import { GuardError } from '../errors.ts';
import { defineGuard, type FromContext, type Guard, type GuardContext } from '../guard.ts';
import { assertCount } from './create-limiter.ts';
import { type Policy, setQuotaHeaders } from './quota-headers.ts';
import type { Limiter } from './types.ts';

export interface RateLimitOptions<TContext, TInput> {
  limiter: FromContext<TContext, Limiter>;
  policy: FromContext<TContext, Policy>;
  /** Whom the call counts against: a user's id, or `clientKey(…)` before anybody is known. */
  key: (ctx: TContext, input: TInput) => string;
  /** The name of a policy that comes from the context, for `describeGuards`. */
  describe?: string;
}

function checked(policy: Policy): Policy {
  // The name goes into a header, and before the colon of the bucket's key.
  if (!/^[\w.-]+$/.test(policy.name)) {
    throw new TypeError(`A policy's name may hold letters, digits and "_.-", unlike "${policy.name}".`);
  }
  assertCount('limit', policy.limit);
  assertCount('windowMs', policy.windowMs);
  return policy;
}

/**
 * Refuses with 429 once a key has used up the policy. Each call of a batch counts.
 * @example
 * signedIn.use(rateLimited({ limiter, policy: { name: 'api', limit: 60, windowMs: 60_000 }, key: (ctx) => ctx.user.id }))
 */
export function rateLimited<TContext extends GuardContext, TInput = unknown>(
  options: RateLimitOptions<TContext, TInput>,
): Guard<TContext, object, TInput> {
  const { describe } = options;
  const fixedPolicy = typeof options.policy === 'function' ? undefined : checked(options.policy);
  const described = fixedPolicy ?? (describe === undefined ? undefined : { name: describe });

  return defineGuard({ kind: 'rateLimit', policy: described }, async (ctx, input) => {
    const limiter = typeof options.limiter === 'function' ? options.limiter(ctx) : options.limiter;
    const policy = typeof options.policy === 'function' ? checked(options.policy(ctx)) : options.policy;
    const decision = await limiter.check(`${policy.name}:${options.key(ctx, input)}`, policy);
    setQuotaHeaders(ctx.request, policy, decision);
    if (decision.allowed) return {};
    throw new GuardError('rate_limited', {
      retryAfterMs: decision.retryAfterMs,
      details: { policy: policy.name },
    });
  });
}
