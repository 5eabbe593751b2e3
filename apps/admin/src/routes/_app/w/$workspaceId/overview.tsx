import { IconLayoutDashboard } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { OverviewPage } from '../../../../app/overview/overview-page.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/overview')({
  component: OverviewPage,
  staticData: {
    nav: {
      area: 'sidebar',
      label: { en: 'Overview', de: 'Übersicht' },
      icon: IconLayoutDashboard,
      order: 10,
    },
  },
});
