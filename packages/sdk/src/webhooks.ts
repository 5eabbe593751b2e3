import { Webhook } from 'standardwebhooks';
import { PosternError } from './error.ts';
import type { Output } from './types.ts';

/** An item of `events.list`. A newer server may add types, so ignore those that you do not know. */
export type PosternEvent = Output<'events.list'>['items'][number];

/** What a webhook posts: an event, or what its test button sends. */
export type WebhookEvent =
  | PosternEvent
  | { id: string; type: 'webhook.test'; timestamp: string; data: { workspaceId: string; webhookId: string } };

/** Node's `request.headers`, or the `Headers` of fetch. */
export type WebhookHeaders = Record<string, string | string[] | undefined> | Iterable<[string, string]>;

function plainHeaders(headers: WebhookHeaders): Record<string, string> {
  const entries = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
  return Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), String(value ?? '')]));
}

/**
 * Checks that a delivery comes from Postern, unchanged and within five minutes, and gives its event.
 * Otherwise it throws a `PosternError` with the reason `invalid_signature`.
 * @example
 * const event = verifyWebhook(await request.text(), request.headers, secret);
 * if (event.type === 'report.read') markAsRead(event.data.candidateId);
 */
export function verifyWebhook(
  body: string | Uint8Array,
  headers: WebhookHeaders,
  secret: string,
): WebhookEvent {
  if (typeof body !== 'string' && !(body instanceof Uint8Array))
    throw new TypeError('The body must be the text or bytes as they arrived, not parsed JSON.');
  if (!/^whsec_[A-Za-z0-9+/]+=*$/.test(String(secret).trim()))
    throw new TypeError('The secret must be the one that Postern showed, which starts with whsec_.');
  const webhook = new Webhook(secret.trim());
  try {
    return webhook.verify(body, plainHeaders(headers)) as WebhookEvent;
  } catch (cause) {
    const message = `The delivery is not valid: ${cause instanceof Error ? cause.message : cause}`;
    throw new PosternError(message, { reason: 'invalid_signature', code: 'UNAUTHORIZED' }, { cause });
  }
}
