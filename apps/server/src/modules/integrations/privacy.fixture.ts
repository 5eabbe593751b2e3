import type { PrivacyFixture } from '../../testing/privacy.ts';
import { IMPERSONAL, STAFF } from '../../testing/privacy.ts';

export default {
  tables: {
    Event: 'holds ids only, as the audit log does, and is deleted after 30 days',
    EventFeed: IMPERSONAL,
    EventSettings: IMPERSONAL,
    Webhook: IMPERSONAL,
    WebhookDelivery: IMPERSONAL,
    ReadWatch: STAFF,
  },
} satisfies PrivacyFixture;
