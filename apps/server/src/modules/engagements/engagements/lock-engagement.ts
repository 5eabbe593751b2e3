import type { Scope } from '../../../platform/db/scope.ts';

/** Releases, withdrawals, purchases, holds and erasures in one engagement wait for each other until the transaction ends. */
export function lockEngagement(scope: Scope, engagementId: string): Promise<void> {
  return scope.lock('Engagement', { id: engagementId });
}
