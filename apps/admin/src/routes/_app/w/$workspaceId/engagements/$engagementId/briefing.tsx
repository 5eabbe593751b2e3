import { createFileRoute } from '@tanstack/react-router';
import { BriefingTab } from '../../../../../../modules/delivery/briefing/briefing-tab.tsx';
import { failures } from '../../../../../../modules/delivery/briefing/failures.ts';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/briefing')({
  component: BriefingTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Briefing', de: 'Briefing' }, order: 28, needs: 'read' },
  },
});
