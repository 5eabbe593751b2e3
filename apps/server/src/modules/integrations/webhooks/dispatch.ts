import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import type { Background } from '../../../platform/feature.ts';
import { repeat } from '../../../platform/jobs/repeat.ts';
import { publishEvents } from '../events/publish-events.ts';
import { attemptDelivery, claimDelivery, IS_DUE } from './attempt-delivery.ts';
import { switchOffRestored } from './switch-webhook.ts';

const POLL_MS = 500;
/** For each webhook, on each replica. */
const ATTEMPTS_AT_ONCE = 4;

// Spans the workspaces on purpose. A row without a webhook stands for events that have no place yet.
const WORK = defineQuery<never, { workspaceId: string; webhookId: string | null }>(
  'webhook-work',
  [],
  `SELECT DISTINCT "workspaceId", NULL AS "webhookId" FROM "Event" WHERE sequence IS NULL
   UNION ALL
   SELECT w."workspaceId", w.id FROM "Webhook" w
   WHERE EXISTS (SELECT FROM "WebhookDelivery" d WHERE d."webhookId" = w.id AND ${IS_DUE})`,
);

/**
 * Publishes events and sends deliveries until the returned function is called. Each webhook has a lane of its
 * own, apart from the jobs, so a slow receiver delays only itself.
 */
export function startDispatching({ installation, services }: Background): () => Promise<void> {
  const { maintenance, log, settings } = services;
  const onError = (err: unknown): void => log.error({ err }, 'Webhooks cannot be sent');
  const lanes = new Map<string, Promise<void>>();
  let hasCheckedHistory = false;

  async function drain(scope: Scope, webhookId: string, signal: AbortSignal): Promise<void> {
    const running = new Set<Promise<void>>();
    const options = { allowedHosts: settings.WEBHOOK_ALLOWED_HOSTS, signal, onError };
    while (!signal.aborted && !maintenance.isOn) {
      const claim = await claimDelivery(scope, webhookId).catch(onError);
      if (claim) {
        const attempt: Promise<void> = attemptDelivery(scope, claim, options)
          .catch(onError)
          .finally(() => running.delete(attempt));
        running.add(attempt);
      } else if (running.size === 0) return;
      // The embedded database answers without yielding, which would keep requests waiting.
      if (running.size >= ATTEMPTS_AT_ONCE) await Promise.race(running);
      else await (claim ? nextTurn() : Promise.race([...running, sleep(POLL_MS)]));
    }
    await Promise.all(running);
  }

  async function poll(signal: AbortSignal): Promise<number> {
    if (!hasCheckedHistory) {
      setMaxListeners(0, signal);
      const count = await switchOffRestored(installation);
      if (count > 0) log.warn({ count }, 'Switched off webhooks, since the database was restored or copied');
      hasCheckedHistory = true;
    }
    const work = maintenance.isOn ? [] : await installation.ask(WORK, {});
    for (const { workspaceId, webhookId } of work) {
      const scope = installation.within(workspaceId);
      if (!webhookId) await publishEvents(scope).catch(onError);
      else if (!lanes.has(webhookId)) {
        const lane = drain(scope, webhookId, signal).finally(() => lanes.delete(webhookId));
        lanes.set(webhookId, lane);
      }
    }
    return work.some(({ webhookId }) => !webhookId) ? POLL_MS / 5 : POLL_MS;
  }

  const stopPolling = repeat(poll, {
    everyMs: POLL_MS,
    firstAfterMs: 0,
    afterErrorMs: 10 * POLL_MS,
    onError,
  });
  return async () => {
    await stopPolling();
    await Promise.all(lanes.values());
  };
}
