import { EVENTS_KEPT_DAYS } from '@postern/contract/events';
import { offReason } from '@postern/contract/webhooks';
import { z } from 'zod';
import { defineEvents, onlyRemember } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { startDispatching } from './dispatch.ts';
import { webhooksRouter } from './router.ts';
import { createSecret } from './signature.ts';
import { markOff } from './switch-webhook.ts';

const events = defineEvents({
  'webhook.created': {
    en: 'added the webhook {target}',
    de: 'hat den Webhook {target} angelegt',
    replay: null,
  },
  'webhook.updated': {
    en: 'chose the events for the webhook {target}',
    de: 'hat die Ereignisse für den Webhook {target} gewählt',
    replay: null,
  },
  'webhook.rotated': {
    en: 'replaced the secret of the webhook {target}',
    de: 'hat das Geheimnis des Webhooks {target} ersetzt',
    details: z.object({ graceHours: z.number() }),
    // The backup has only the replaced secret, and the journal none.
    replay: ({ db }, id) =>
      db.webhook.updateMany({
        where: { id },
        data: {
          secret: createSecret(),
          previousSecret: null,
          previousExpiresAt: null,
          offReason: 'secret_lost',
        },
      }),
  },
  'webhook.switched_off': {
    en: 'switched off the webhook {target}',
    de: 'hat den Webhook {target} ausgeschaltet',
    details: z.object({ reason: offReason }),
    replay: (scope, id, { reason }) => markOff(scope, id, reason),
    takenBackBy: 'webhook.switched_on',
  },
  'webhook.switched_on': {
    en: 'switched on the webhook {target}',
    de: 'hat den Webhook {target} eingeschaltet',
    replay: onlyRemember,
  },
  'webhook.tested': {
    en: 'sent a test to the webhook {target}',
    de: 'hat einen Test an den Webhook {target} gesendet',
    replay: null,
  },
  'webhook.resent': {
    en: 'sent a delivery to the webhook {target} again',
    de: 'hat eine Zustellung an den Webhook {target} wiederholt',
    details: z.object({ deliveryId: z.string() }),
    replay: null,
  },
  'webhook.removed': {
    en: 'removed the webhook {target}',
    de: 'hat den Webhook {target} entfernt',
    replay: ({ db }, id) => db.webhook.deleteMany({ where: { id } }),
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    webhooks: typeof events;
  }
}

export const webhooks = {
  admin: { webhooks: webhooksRouter },
  events,
  background: startDispatching,
  // A restore in place keeps the history, and must switch the webhooks off all the same.
  afterRestore: `UPDATE "Webhook" SET "historyId" = ''`,
  // The host alone, since a path may hold the receiver's own secret.
  async names({ db }, ids) {
    const rows = await db.webhook.findMany({ where: { id: { in: ids } }, select: { id: true, url: true } });
    return rows.map(({ id, url }) => ({ id, name: new URL(url).host }));
  },
  async purge({ db }, over) {
    await db.webhookDelivery.deleteMany({ where: { eventId: null, createdAt: over(EVENTS_KEPT_DAYS) } });
    await db.webhook.updateMany({
      where: { previousExpiresAt: over(0) },
      data: { previousSecret: null, previousExpiresAt: null },
    });
  },
} satisfies Feature;
