import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/assessment/plan/failures.ts';
import { PlanTab } from '../../../../../../modules/assessment/plan/plan-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/plan')({
  component: PlanTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Plan', de: 'Plan' }, order: 20, needs: 'read' },
  },
});
