import type { WebhookDelivery } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Outcome } from './post.ts';
import { switchOff } from './switch-webhook.ts';

/** The waits between the eleven attempts: almost 25 hours in all. */
export const RETRY_SECONDS = [5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 32_400];
const DAY_MS = 86_400_000;
const GONE = 410;

function nextAttemptAt({ eventId, attempts }: WebhookDelivery): Date | null {
  const seconds = eventId ? RETRY_SECONDS[attempts - 1] : undefined;
  // The spread keeps a backlog from hitting a recovering receiver all at once.
  return seconds ? new Date(Date.now() + seconds * 1000 * (1 + Math.random() / 10)) : null;
}

/** Records how an attempt ended, and switches off a webhook that is gone or has taken nothing for a day. */
export async function settleAttempt(
  scope: Scope,
  delivery: WebhookDelivery,
  outcome: Outcome,
): Promise<void> {
  const { db } = scope;
  const { id, ticket, webhookId, eventId } = delivery;
  const now = new Date();
  const dueAt = outcome.problem ? nextAttemptAt(delivery) : null;
  const { count } = await db.webhookDelivery.updateMany({
    where: { id, ticket },
    data: { ...outcome, ticket: null, dueAt, lastAttemptAt: now },
  });
  if (count === 0 || !eventId) return;

  await db.webhook.updateMany({
    where: { id: webhookId, failingSince: outcome.problem ? null : { not: null } },
    data: { failingSince: outcome.problem ? now : null },
  });
  if (outcome.httpStatus === GONE) return switchOff(scope, webhookId, 'gone');
  if (!outcome.problem || dueAt) return;
  const forADay = { id: webhookId, failingSince: { lte: new Date(now.getTime() - DAY_MS) } };
  if (await db.webhook.count({ where: forADay })) await switchOff(scope, webhookId, 'failing');
}
