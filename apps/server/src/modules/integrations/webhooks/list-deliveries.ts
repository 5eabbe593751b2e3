import type { Page } from '@postern/contract/common';
import { TEST_EVENT } from '@postern/contract/events';
import { type Delivery, deliveryProblem, type ListDeliveriesInput } from '@postern/contract/webhooks';
import type { Event, WebhookDelivery } from '../../../generated/prisma/client.ts';
import { pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { describeEvent } from '../events/list-events.ts';
import { WAITING } from './switch-webhook.ts';

type Row = WebhookDelivery & { event: Event | null };

/** What is posted. It is the same at every attempt. */
export function messageOf(row: Row): { id: string; type: string; timestamp: string; data: object } {
  const { id, workspaceId, webhookId, createdAt, event } = row;
  if (event) return describeEvent(event);
  return {
    id: `test_${id}`,
    type: TEST_EVENT,
    timestamp: createdAt.toISOString(),
    data: { workspaceId, webhookId },
  };
}

function describeDelivery(row: Row & { webhook: { offReason: string | null } }): Delivery {
  const { id: eventId, type } = messageOf(row);
  const isSkipped = row.problem === 'skipped';
  const problem = isSkipped ? null : deliveryProblem.nullable().parse(row.problem);
  const ending = isSkipped ? 'skipped' : problem ? 'failed' : 'delivered';
  return {
    ...row,
    eventId,
    type,
    status: row.dueAt ? 'pending' : ending,
    problem,
    nextAttemptAt:
      !row.webhook.offReason && row.dueAt && !row.ticket && row.dueAt > new Date() ? row.dueAt : null,
  };
}

/** Newest first. */
export async function listDeliveries({ db }: Scope, input: ListDeliveriesInput): Promise<Page<Delivery>> {
  const { after, window } = pageQuery(input, 'desc');
  const rows = await db.webhookDelivery.findMany({
    where: { ...after, ...(input.onlyWaiting && WAITING), webhookId: input.webhookId },
    include: { event: true, webhook: { select: { offReason: true } } },
    ...window,
  });
  return toPage(rows.map(describeDelivery), input);
}
