import type { Scope } from '../../../platform/db/scope.ts';
import { defineStatement } from '../../../platform/db/shared-query.ts';
import { repeat } from '../../../platform/jobs/repeat.ts';
import { messageOf } from './list-deliveries.ts';
import { post } from './post.ts';
import { AT_ONCE } from './queue-deliveries.ts';
import { settleAttempt } from './settle-attempt.ts';
import { signedHeaders } from './signature.ts';

/** A replica that has not renewed its claim by then counts as crashed, and any other tries again. */
const LEASE_END = `now() + interval '5 seconds'`;
const RENEW_MS = 1500;

/** For a delivery `d` of a webhook `w`. A test goes out even while the webhook is off. */
export const IS_DUE = 'd."dueAt" <= now() AND (w."offReason" IS NULL OR d."eventId" IS NULL)';

const CLAIM = defineStatement<'webhookId', { id: string; ticket: string }>(
  'claim-delivery',
  ['webhookId'],
  `UPDATE "WebhookDelivery" claimed
   SET ticket = gen_random_uuid(), attempts = attempts + 1, "dueAt" = ${LEASE_END}
   FROM asked, LATERAL (
     SELECT d.id FROM "WebhookDelivery" d JOIN "Webhook" w ON w.id = d."webhookId"
     WHERE w.id = asked."webhookId" AND w."workspaceId" = asked."workspaceId" AND ${IS_DUE}
     ORDER BY d."dueAt", d.id LIMIT 1 FOR UPDATE OF d SKIP LOCKED
   ) due
   WHERE claimed.id = due.id RETURNING asked.position, claimed.id, claimed.ticket`,
);

const RENEW = defineStatement<'id' | 'ticket', object>(
  'renew-delivery',
  ['id', 'ticket'],
  `UPDATE "WebhookDelivery" d SET "dueAt" = ${LEASE_END} FROM asked
   WHERE d.id = asked.id AND d.ticket = asked.ticket AND d."workspaceId" = asked."workspaceId" RETURNING asked.position`,
);

export interface Claim {
  id: string;
  ticket: string;
}

/** Takes the webhook's longest-due delivery. Await each call before the next: equal questions share an answer. */
export async function claimDelivery(scope: Scope, webhookId: string): Promise<Claim | undefined> {
  const [claim] = await scope.ask(CLAIM, { webhookId });
  return claim && { id: claim.id, ticket: claim.ticket };
}

export async function attemptDelivery(
  scope: Scope,
  claim: Claim,
  {
    allowedHosts,
    signal,
    onError,
  }: { allowedHosts: string[]; signal: AbortSignal; onError(error: unknown): void },
): Promise<void> {
  const delivery = await scope.db.webhookDelivery.findFirst({
    where: claim,
    include: { webhook: true, event: true },
  });
  if (!delivery) return;
  const { url, secret, previousSecret, previousExpiresAt } = delivery.webhook;
  const isInGrace = previousSecret && previousExpiresAt && previousExpiresAt > new Date();
  const message = messageOf(delivery);
  const body = JSON.stringify(message);
  const headers = signedHeaders(isInGrace ? [secret, previousSecret] : [secret], message.id, body);
  const stopRenewing = repeat(() => scope.ask(RENEW, claim), { everyMs: RENEW_MS, onError });
  const outcome = await post({ url, headers, body, allowedHosts, signal }).finally(stopRenewing);
  if (!outcome.problem || !signal.aborted) return settleAttempt(scope, delivery, outcome);
  // Postern is stopping, which is not the receiver's fault.
  await scope.db.webhookDelivery.updateMany({
    where: claim,
    data: { ticket: null, dueAt: AT_ONCE, attempts: { decrement: 1 } },
  });
}
