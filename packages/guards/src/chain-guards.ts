import { type Decide, descriptionsOf, type Guard, toGuard } from './guard.ts';

/**
 * Two guards in one middleware, which decides as `.use(first).use(second)` does. It is faster, because tRPC
 * copies the call and its context at every step.
 * @example t.procedure.use(chainGuards(signedIn, limitPerUser))
 */
export function chainGuards<TContext, TFirst, TSecond>(
  first: Guard<TContext, TFirst>,
  second: Guard<NoInfer<TContext & TFirst>, TSecond>,
): Guard<TContext, TFirst & TSecond> {
  const decideFirst: Decide<TContext, TFirst, unknown> = first.check;
  const decideSecond: Decide<TContext & TFirst, TSecond, unknown> = second.check;
  return toGuard([first, second].flatMap(descriptionsOf), async (ctx, input, path) => {
    const added = await decideFirst(ctx, input, path);
    // V8 is slow at spreading two objects into one.
    return Object.assign({}, added, await decideSecond(Object.assign({}, ctx, added), input, path));
  });
}
