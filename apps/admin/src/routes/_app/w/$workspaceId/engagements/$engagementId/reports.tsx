import { createFileRoute } from '@tanstack/react-router';
import { ReportsTab } from '../../../../../../features/reports/reports-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/reports')({
  component: ReportsTab,
  staticData: { nav: { area: 'engagement', label: { en: 'Reports', de: 'Berichte' }, order: 50 } },
});
