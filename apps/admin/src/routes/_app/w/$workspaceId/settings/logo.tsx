import { createFileRoute } from '@tanstack/react-router';
import { LogoTab } from '../../../../../modules/delivery/reports/logo-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/logo')({
  component: LogoTab,
  staticData: { nav: { area: 'settings', label: { en: 'Logo', de: 'Logo' }, order: 20 } },
});
