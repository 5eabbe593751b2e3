import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/delivery/reports/failures.ts';
import { ReportsTab } from '../../../../../../modules/delivery/reports/reports-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/reports')({
  component: ReportsTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Reports', de: 'Berichte' }, order: 50 },
  },
});
