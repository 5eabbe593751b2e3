import type { AnyTRPCMiddlewareFunction } from '@trpc/server';
import { type GuardDescription, guardOf } from './guard.ts';

type Builder =
  | { use(middleware: AnyTRPCMiddlewareFunction): unknown }
  | { unstable_pipe(middleware: AnyTRPCMiddlewareFunction): unknown };

/**
 * Tells `assertGuarded` that a base procedure or a `t.middleware()` of yours is a guard. It takes your word, and
 * needs nothing of your context. Use what it returns: the original stays as it was.
 * @example export const protectedProcedure = declareGuard({ kind: 'authed' }, t.procedure.use(enforceUserIsAuthed))
 */
export function declareGuard<TBuilder extends Builder>(
  description: GuardDescription,
  builder: TBuilder,
): TBuilder {
  const marker = guardOf({ descriptions: [description], recheck: false }, async () => undefined);
  const middleware = marker as AnyTRPCMiddlewareFunction;
  return ('use' in builder ? builder.use(middleware) : builder.unstable_pipe(middleware)) as TBuilder;
}
