import type { Identity } from '../auth/authed.ts';
import type { Quota } from '../limiter/quota-headers.ts';
import type { GuardRequest } from '../request.ts';

export interface Lookup {
  authenticator: object;
  ctx: object;
  answer: Promise<Identity | null>;
  isSettled: boolean;
  /** The places in the batch of the calls that it has served. */
  served: (number | undefined)[];
}

/** What the calls of one request have in common. */
export interface RequestState {
  quotas: Quota[];
  lookups: Lookup[];
}

// On the request, and not in a WeakMap: the state leads back to its key, which would then outlive every minor
// collection, together with the whole request and response.
const STATE: unique symbol = Symbol('state');

export function stateOf(request: GuardRequest & { [STATE]?: RequestState }): RequestState {
  const known = request[STATE];
  if (known && Object.hasOwn(request, STATE)) return known;
  const state: RequestState = { quotas: [], lookups: [] };
  // Not enumerable, so that a copy of the request with other headers starts afresh.
  Reflect.defineProperty(request, STATE, { value: state });
  return state;
}
