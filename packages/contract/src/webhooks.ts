import { z } from 'zod';
import { id, line, listOf, paging, readVersion, timestamp, workspaceRef } from './common.ts';
import { defineFailures } from './errors.ts';
import { eventType } from './events.ts';

export const MAX_WEBHOOKS = 10;

export const webhookFailures = defineFailures({
  too_many_webhooks: ['CONFLICT', `A workspace can have ${MAX_WEBHOOKS} webhooks. Remove one first.`],
  webhook_off: ['CONFLICT', 'This webhook is switched off. Switch it on first.'],
  webhook_secret_lost: ['CONFLICT', 'The secret of this webhook was lost in a restore. Replace it first.'],
});

function isReceiverAddress(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return !username && !password;
}

const url = line(2000).refine(
  isReceiverAddress,
  'Must be an address such as https://ats.example.com/postern, without a user name or password',
);
const eventTypes = z.array(eventType).max(50).describe('Empty for all types, later ones included.');

/**
 * `gone`: the receiver answered 410. `restored`: the database was restored, copied or moved.
 * `secret_lost`: a restore would have brought back a replaced secret.
 */
export const offReason = z.enum(['staff', 'failing', 'gone', 'restored', 'secret_lost']);
export const deliveryProblem = z.enum([
  'status',
  'redirect',
  'timeout',
  'private_address',
  'unknown_host',
  'certificate',
  'unreachable',
]);

export const webhook = z.object({
  id: z.string(),
  url: z.string(),
  eventTypes: z.array(z.string()),
  /** Null while it is on. */
  offReason: offReason.nullable(),
  failingSince: timestamp.nullable(),
  /** Events that have not arrived. */
  waitingCount: z.int(),
  /** Until when deliveries are also signed with the replaced secret. */
  previousExpiresAt: timestamp.nullable(),
  version: z.int(),
  createdAt: timestamp,
});
export const webhookList = listOf(webhook);

export const delivery = z.object({
  id: z.string(),
  /** The `webhook-id` that the receiver sees. */
  eventId: z.string(),
  type: z.string(),
  status: z.enum(['pending', 'delivered', 'failed', 'skipped']),
  attempts: z.int(),
  lastAttemptAt: timestamp.nullable(),
  nextAttemptAt: timestamp.nullable(),
  httpStatus: z.int().nullable(),
  problem: deliveryProblem.nullable(),
  createdAt: timestamp,
});
export const deliveryList = listOf(delivery);

export const webhookRef = z.object({ webhookId: id });
export const deliveryRef = z.object({ deliveryId: id });
export const createWebhookInput = workspaceRef.extend({ url, eventTypes: eventTypes.default([]) });
export const updateWebhookInput = webhookRef.extend({ eventTypes, version: readVersion });
export const switchWebhookInput = webhookRef.extend({
  isOn: z.boolean(),
  skipWaiting: z
    .boolean()
    .default(false)
    .describe('On switching on: do not send the events that have not arrived.'),
});
export const rotateWebhookInput = webhookRef.extend({
  /** How long deliveries are signed with the old secret too. */
  graceHours: z.int().min(0).max(168).default(24),
});
export const listDeliveriesInput = webhookRef.extend({
  ...paging.shape,
  onlyWaiting: z.boolean().default(false),
});
export const issuedSecret = z.object({ id: z.string(), secret: z.string() });

export type Webhook = z.input<typeof webhook>;
export type Delivery = z.input<typeof delivery>;
export type OffReason = z.infer<typeof offReason>;
export type DeliveryProblem = z.infer<typeof deliveryProblem>;
export type CreateWebhookInput = z.infer<typeof createWebhookInput>;
export type UpdateWebhookInput = z.infer<typeof updateWebhookInput>;
export type SwitchWebhookInput = z.infer<typeof switchWebhookInput>;
export type RotateWebhookInput = z.infer<typeof rotateWebhookInput>;
export type ListDeliveriesInput = z.infer<typeof listDeliveriesInput>;
export type IssuedSecret = z.infer<typeof issuedSecret>;
