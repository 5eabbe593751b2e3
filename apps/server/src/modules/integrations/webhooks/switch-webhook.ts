import { type OffReason, type SwitchWebhookInput, webhookFailures } from '@postern/contract/webhooks';
import type { Prisma } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { publishEvents } from '../events/publish-events.ts';
import { currentHistoryId } from './history.ts';
import { AT_ONCE } from './queue-deliveries.ts';

/** The deliveries of events that have not arrived, and that nobody chose to skip. */
export const WAITING: Prisma.WebhookDeliveryWhereInput = {
  eventId: { not: null },
  OR: [{ dueAt: { not: null } }, { problem: { not: 'skipped' } }],
};

export async function markOff({ db }: Scope, id: string, offReason: OffReason): Promise<boolean> {
  const { count } = await db.webhook.updateMany({ where: { id, offReason: null }, data: { offReason } });
  return count > 0;
}

/** For Postern's own decision, which several attempts or replicas may reach at once. */
export function switchOff(scope: Scope, webhookId: string, reason: OffReason): Promise<void> {
  return scope.transact(async (scope) => {
    if (await markOff(scope, webhookId, reason))
      await recordAudit(scope, 'webhook.switched_off', webhookId, { reason });
  });
}

/** A restored or copied database would send old events again, or a rehearsal's to the real receiver. Gives the count. */
export async function switchOffRestored(installation: InstallationScope): Promise<number> {
  const restored = await installation.db.webhook.findMany({
    where: { offReason: null, historyId: { not: await currentHistoryId(installation) } },
    select: { id: true, workspaceId: true },
  });
  for (const { id, workspaceId } of restored)
    await switchOff(installation.within(workspaceId), id, 'restored');
  return restored.length;
}

/** Switching on starts afresh with every event that has not arrived, unless they are to be skipped. */
export function switchWebhook(scope: Scope, input: SwitchWebhookInput): Promise<void> {
  const { webhookId, isOn, skipWaiting } = input;
  const where = { id: webhookId };
  return scope.transact(async (scope) => {
    const { db } = scope;
    await publishEvents(scope);
    await scope.lock('Webhook', where);
    const { offReason } = await db.webhook.findUniqueOrThrow({ where });
    if (offReason === 'secret_lost') throw new Refusal(webhookFailures.webhook_secret_lost);
    if (!isOn) {
      await db.webhook.update({ where, data: { offReason: 'staff', failingSince: null } });
      return recordAudit(scope, 'webhook.switched_off', webhookId, { reason: 'staff' });
    }
    const historyId = await currentHistoryId(scope);
    await db.webhook.update({ where, data: { offReason: null, failingSince: null, historyId } });
    // If a colleague was quicker, their choice stands.
    if (offReason)
      await db.webhookDelivery.updateMany({
        where: { webhookId, ...WAITING },
        data: skipWaiting
          ? { dueAt: null, ticket: null, problem: 'skipped' }
          : { dueAt: AT_ONCE, ticket: null, attempts: 0 },
      });
    await recordAudit(scope, 'webhook.switched_on', webhookId);
  });
}
