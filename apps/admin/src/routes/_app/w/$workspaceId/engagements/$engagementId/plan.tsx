import { createFileRoute } from '@tanstack/react-router';
import { PlanTab } from '../../../../../../features/plan/plan-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/plan')({
  component: PlanTab,
  staticData: { nav: { area: 'engagement', label: { en: 'Plan', de: 'Plan' }, order: 20, needs: 'read' } },
});
