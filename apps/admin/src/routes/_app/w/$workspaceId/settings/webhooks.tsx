import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../modules/integrations/webhooks/failures.ts';
import { WebhooksTab } from '../../../../../modules/integrations/webhooks/webhooks-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/webhooks')({
  component: WebhooksTab,
  staticData: { failures, nav: { area: 'settings', label: { en: 'Webhooks', de: 'Webhooks' }, order: 65 } },
});
