import type { Page } from '@postern/contract/common';
import {
  type CreateWebhookInput,
  type IssuedSecret,
  MAX_WEBHOOKS,
  offReason,
  type RotateWebhookInput,
  type UpdateWebhookInput,
  type Webhook,
  webhookFailures,
} from '@postern/contract/webhooks';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockFeed, publishEvents } from '../events/publish-events.ts';
import { currentHistoryId } from './history.ts';
import { createSecret } from './signature.ts';
import { WAITING } from './switch-webhook.ts';

const HOUR_MS = 3_600_000;

/** Always one page, since there are so few. */
export async function listWebhooks({ db }: Scope): Promise<Page<Webhook>> {
  const rows = await db.webhook.findMany({
    orderBy: { id: 'asc' },
    omit: { secret: true, previousSecret: true },
  });
  const waiting = await db.webhookDelivery.groupBy({ by: ['webhookId'], where: WAITING, _count: true });
  const items = rows.map((row) => ({
    ...row,
    waitingCount: waiting.find(({ webhookId }) => webhookId === row.id)?._count ?? 0,
    offReason: offReason.nullable().parse(row.offReason),
    previousExpiresAt:
      row.previousExpiresAt && row.previousExpiresAt > new Date() ? row.previousExpiresAt : null,
  }));
  return { items, nextCursor: null };
}

export function createWebhook(scope: Scope, input: CreateWebhookInput): Promise<IssuedSecret> {
  return scope.transact(async (scope) => {
    await lockFeed(scope);
    if ((await scope.db.webhook.count()) >= MAX_WEBHOOKS)
      throw new Refusal(webhookFailures.too_many_webhooks);
    // So that it gets nothing from before its time.
    await publishEvents(scope);
    const data = { ...input, secret: createSecret(), historyId: await currentHistoryId(scope) };
    const { id, secret } = await scope.db.webhook.create({ data });
    await recordAudit(scope, 'webhook.created', id);
    return { id, secret };
  });
}

export function updateWebhook(
  scope: Scope,
  { webhookId, eventTypes, version }: UpdateWebhookInput,
): Promise<void> {
  const where = { id: webhookId };
  return scope.transact(async (scope) => {
    await scope.lock('Webhook', where);
    const stored = await scope.db.webhook.findUniqueOrThrow({ where });
    await scope.db.webhook.update({ where, data: { eventTypes, version: nextVersion(stored, version) } });
    await recordAudit(scope, 'webhook.updated', webhookId);
  });
}

export function rotateSecret(
  scope: Scope,
  { webhookId, graceHours }: RotateWebhookInput,
): Promise<IssuedSecret> {
  const where = { id: webhookId };
  return scope.transact(async (scope) => {
    await scope.lock('Webhook', where);
    const old = await scope.db.webhook.findUniqueOrThrow({ where });
    const data = {
      secret: createSecret(),
      offReason: old.offReason === 'secret_lost' ? 'restored' : old.offReason,
      previousSecret: graceHours > 0 ? old.secret : null,
      previousExpiresAt: graceHours > 0 ? new Date(Date.now() + graceHours * HOUR_MS) : null,
    };
    await scope.db.webhook.update({ where, data });
    await recordAudit(scope, 'webhook.rotated', webhookId, { graceHours });
    return { id: webhookId, secret: data.secret };
  });
}

export function removeWebhook(scope: Scope, webhookId: string): Promise<void> {
  return scope.transact(async (scope) => {
    // Otherwise a publisher could be queueing deliveries for it.
    await lockFeed(scope);
    await scope.db.webhook.delete({ where: { id: webhookId } });
    await recordAudit(scope, 'webhook.removed', webhookId);
  });
}
