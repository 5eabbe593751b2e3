import { stateOf } from '../core/request-state.ts';
import { retryAfterSeconds } from '../errors.ts';
import type { GuardRequest } from '../request.ts';
import type { Decision, Rate } from './types.ts';

export interface Policy extends Rate {
  /** Guards with the same name and window share one bucket per key. Letters, digits and `_ . -`. */
  name: string;
}

export interface Quota {
  policy: Policy;
  decision: Decision;
}

function policyField({ policy }: Quota): string {
  return `"${policy.name}";q=${policy.limit};w=${retryAfterSeconds(policy.windowMs)}`;
}

function stateField({ policy, decision }: Quota): string {
  const resetMs = decision.allowed ? policy.windowMs : decision.retryAfterMs;
  return `"${policy.name}";r=${decision.remaining};t=${retryAfterSeconds(resetMs)}`;
}

/** Sets the fields of draft-ietf-httpapi-ratelimit-headers-10. A batch reports the tightest state of each policy. */
export function setQuotaHeaders(request: GuardRequest, policies: Policy[], decisions: Decision[]): void {
  const { quotas } = stateOf(request);
  for (const [index, policy] of policies.entries()) {
    const decision = decisions[index];
    if (!decision) continue;
    const known = quotas.find((quota) => quota.policy.name === policy.name);
    if (!known) quotas.push({ policy, decision });
    else if (!decision.allowed || decision.remaining < known.decision.remaining) known.decision = decision;
  }
  request.setHeader('ratelimit-policy', quotas.map(policyField).join(', '));
  request.setHeader('ratelimit', quotas.map(stateField).join(', '));
}
