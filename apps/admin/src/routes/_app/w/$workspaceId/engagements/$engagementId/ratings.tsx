import { createFileRoute } from '@tanstack/react-router';
import { ProgressTab } from '../../../../../../modules/assessment/ratings/progress-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/ratings')({
  component: ProgressTab,
  staticData: {
    nav: { area: 'engagement', label: { en: 'Ratings', de: 'Bewertungen' }, order: 30, needs: 'read' },
  },
});
