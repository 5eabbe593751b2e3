import { createFileRoute } from '@tanstack/react-router';
import { ServicesTab } from '../../../../../modules/identity/services/services-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/services')({
  component: ServicesTab,
  staticData: { nav: { area: 'settings', label: { en: 'Services', de: 'Dienste' }, order: 60 } },
});
