import type { Scope } from '../../../platform/db/scope.ts';

/** Releases, withdrawals, purchases, holds and erasures in one engagement wait for each other until the transaction ends. */
export async function lockEngagement({ db }: Scope, engagementId: string): Promise<void> {
  await db.engagement.updateMany({ where: { id: engagementId }, data: { id: engagementId } });
}
