import { webhookFailures } from '@postern/contract/webhooks';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { AT_ONCE } from './queue-deliveries.ts';

/** Queues a test, which is tried once. Gives the id of its delivery. */
export function sendTest(scope: Scope, webhookId: string): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    const { id } = await db.webhookDelivery.create({ data: { workspaceId, webhookId, dueAt: AT_ONCE } });
    await recordAudit(scope, 'webhook.tested', webhookId);
    return { id };
  });
}

/** Starts a delivery afresh, under the same `webhook-id`. */
export function resendDelivery(scope: Scope, deliveryId: string): Promise<void> {
  const where = { id: deliveryId };
  return scope.transact(async (scope) => {
    const { webhook, eventId } = await scope.db.webhookDelivery.findUniqueOrThrow({
      where,
      include: { webhook: true },
    });
    if (webhook.offReason && eventId) throw new Refusal(webhookFailures.webhook_off);
    await scope.db.webhookDelivery.update({ where, data: { dueAt: AT_ONCE, ticket: null, attempts: 0 } });
    await recordAudit(scope, 'webhook.resent', webhook.id, { deliveryId });
  });
}
