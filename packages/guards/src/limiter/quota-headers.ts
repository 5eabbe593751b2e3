import { retryAfterSeconds } from '../errors.ts';
import type { GuardRequest } from '../request.ts';
import type { Decision, Rate } from './types.ts';

export interface Policy extends Rate {
  /** Guards with the same name and window share one bucket per key. Letters, digits and `_ . -`. */
  name: string;
}

interface Quota {
  policy: Policy;
  decision: Decision;
}

// The calls of a batch share one response, which reports the tightest state of each policy.
const quotasByRequest: WeakMap<GuardRequest, Quota[]> = new WeakMap();

function policyField({ policy }: Quota): string {
  return `"${policy.name}";q=${policy.limit};w=${retryAfterSeconds(policy.windowMs)}`;
}

function stateField({ policy, decision }: Quota): string {
  const resetMs = decision.allowed ? policy.windowMs : decision.retryAfterMs;
  return `"${policy.name}";r=${decision.remaining};t=${retryAfterSeconds(resetMs)}`;
}

/** Sets the fields of draft-ietf-httpapi-ratelimit-headers-10. */
export function setQuotaHeaders(request: GuardRequest, policy: Policy, decision: Decision): void {
  const quotas = quotasByRequest.get(request) ?? [];
  const known = quotas.find((quota) => quota.policy.name === policy.name);
  if (!known) quotas.push({ policy, decision });
  else if (!decision.allowed || decision.remaining < known.decision.remaining) known.decision = decision;
  quotasByRequest.set(request, quotas);

  request.setHeader('ratelimit-policy', quotas.map(policyField).join(', '));
  request.setHeader('ratelimit', quotas.map(stateField).join(', '));
}
