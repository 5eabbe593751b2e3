import { GuardError } from './errors.ts';
import { defineGuard, type Guard, type GuardContext } from './guard.ts';

export interface SignedInContext extends GuardContext {
  user: NonNullable<unknown>;
}

function required(reason: string): string {
  if (reason.trim() === '') throw new TypeError('Give the reason why this procedure needs no permission.');
  return reason;
}

/**
 * Marks a procedure as open to everybody, so that `assertGuarded` accepts it. It does not speak for an `authed`
 * that follows it.
 * @example t.procedure.use(publicBecause('Signing in is how one gets a session'))
 */
export function publicBecause(reason: string): Guard<GuardContext, object> {
  return defineGuard({ kind: 'public', reason: required(reason) }, () => {}, { recheck: false });
}

/**
 * Marks a procedure as open to every signed-in user. It follows `authed`.
 * @example signedIn.use(anyUser('Shows only the caller’s own profile'))
 */
export function anyUser(reason: string): Guard<SignedInContext, object> {
  return defineGuard({ kind: 'anyUser', reason: required(reason) }, (ctx: SignedInContext) => {
    if (ctx.user == null) throw new GuardError('unauthenticated');
  });
}
