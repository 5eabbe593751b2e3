import { MAX_WEBHOOKS, type webhookFailures } from '@postern/contract/webhooks';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof webhookFailures> = {
  too_many_webhooks: {
    de: `Ein Arbeitsbereich kann ${MAX_WEBHOOKS} Webhooks haben. Entfernen Sie zuerst einen.`,
  },
  webhook_off: { de: 'Dieser Webhook ist ausgeschaltet. Schalten Sie ihn zuerst ein.' },
  webhook_secret_lost: {
    de: 'Das Geheimnis dieses Webhooks ging bei einer Wiederherstellung verloren. Ersetzen Sie es zuerst.',
  },
};
