import { type Part, partsOf } from './core/parts.ts';
import { type Guard, toGuard } from './guard.ts';

/** An object that only looks like a guard still decides, and is described as nothing. */
function partsOrCheck<TContext>(guard: Guard<TContext, unknown>): readonly Part[] {
  const decide = (ctx: unknown, input: unknown): Promise<object> =>
    guard.check(ctx as TContext, input) as Promise<object>;
  return partsOf(guard) ?? [{ descriptions: [], decide, recheck: false }];
}

/**
 * Two guards in one middleware, which decides as `.use(first).use(second)` does. It is faster, because tRPC
 * copies the call and its context at every step.
 * @example t.procedure.use(chainGuards(signedIn, limitPerUser))
 */
export function chainGuards<TContext, TFirst, TSecond>(
  first: Guard<TContext, TFirst>,
  second: Guard<NoInfer<TContext & TFirst>, TSecond>,
): Guard<TContext, TFirst & TSecond> {
  return toGuard([...partsOrCheck(first), ...partsOrCheck(second)]);
}
