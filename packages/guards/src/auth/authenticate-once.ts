import type { Call } from '../core/parts.ts';
import { type Lookup, stateOf } from '../core/request-state.ts';
import type { GuardContext } from '../guard.ts';
import type { Authenticator, Identity } from './authed.ts';

/** An authenticator may read anything in the context, such as a tenant that a middleware took from the input. */
function isSameContext(first: object, second: object): boolean {
  if (first === second) return true;
  const entries = Object.entries(first);
  return (
    entries.length === Object.keys(second).length &&
    entries.every(([key, value]) => Reflect.get(second, key) === value)
  );
}

/** A context can outlive a batch: a WebSocket's does, and a server-side caller's. Their later calls must ask anew. */
function mayShare({ isSettled, served }: Lookup, { request }: GuardContext, { batchIndex }: Call): boolean {
  if (isSettled)
    return request.isOneExchange === true && batchIndex !== undefined && !served.includes(batchIndex);
  const startsMessage = request.headers.upgrade !== undefined && !batchIndex;
  return !startsMessage;
}

/** Lets the calls of one batch share an authenticator's answer. */
export function authenticateOnce<TContext extends GuardContext>(
  authenticator: Authenticator<TContext>,
  ctx: TContext,
  call: Call,
): Promise<Identity | null> {
  const { lookups } = stateOf(ctx.request);
  const index = lookups.findIndex((lookup) => lookup.authenticator === authenticator);
  const known = index < 0 ? undefined : lookups[index];
  if (known && mayShare(known, ctx, call) && isSameContext(known.ctx, ctx)) {
    known.served.push(call.batchIndex);
    return known.answer;
  }

  const answer = Promise.resolve(authenticator.authenticate(ctx));
  const lookup: Lookup = { authenticator, ctx, answer, isSettled: false, served: [call.batchIndex] };
  const settle = (): void => {
    lookup.isSettled = true;
  };
  answer.then(settle, settle);
  lookups[index < 0 ? lookups.length : index] = lookup;
  return answer;
}
