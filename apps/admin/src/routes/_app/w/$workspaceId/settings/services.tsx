import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../modules/identity/services/failures.ts';
import { ServicesTab } from '../../../../../modules/identity/services/services-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/services')({
  component: ServicesTab,
  staticData: { failures, nav: { area: 'settings', label: { en: 'Services', de: 'Dienste' }, order: 60 } },
});
