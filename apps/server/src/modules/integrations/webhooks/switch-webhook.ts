import type { OffReason, SwitchWebhookInput } from '@postern/contract/webhooks';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { AT_ONCE } from './queue-deliveries.ts';

export async function markOff({ db }: Scope, id: string, offReason: OffReason): Promise<boolean> {
  const { count } = await db.webhook.updateMany({ where: { id, offReason: null }, data: { offReason } });
  return count > 0;
}

/** For Postern's own decision, which several attempts may reach at once. */
export function switchOff(scope: Scope, webhookId: string, reason: OffReason): Promise<void> {
  return scope.transact(async (scope) => {
    if (await markOff(scope, webhookId, reason))
      await recordAudit(scope, 'webhook.switched_off', webhookId, { reason });
  });
}

/** Switching on starts afresh with every event that has not arrived. */
export function switchWebhook(scope: Scope, { webhookId, isOn }: SwitchWebhookInput): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.webhook.update({
      where: { id: webhookId },
      data: { offReason: isOn ? null : 'staff', failingSince: null },
    });
    if (!isOn) return recordAudit(scope, 'webhook.switched_off', webhookId, { reason: 'staff' });
    await scope.db.webhookDelivery.updateMany({
      where: { webhookId, eventId: { not: null }, problem: { not: null } },
      data: { dueAt: AT_ONCE, ticket: null, attempts: 0 },
    });
    await recordAudit(scope, 'webhook.switched_on', webhookId);
  });
}
