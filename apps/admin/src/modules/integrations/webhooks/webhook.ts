import type { Outputs } from '../../../lib/trpc.ts';

export type Webhook = Outputs['webhooks']['list']['items'][number];

export interface WebhookProps {
  webhook: Webhook;
}

/** What a webhook is called. Its path may hold a secret of the receiver's. */
export function hostOf({ url }: { url: string }): string {
  return new URL(url).host;
}
