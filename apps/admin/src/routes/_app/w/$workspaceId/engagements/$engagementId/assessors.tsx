import { createFileRoute } from '@tanstack/react-router';
import { AssessorsTab } from '../../../../../../modules/assessment/assessors/assessors-tab.tsx';
import { failures } from '../../../../../../modules/assessment/assessors/failures.ts';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/assessors')({
  component: AssessorsTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Assessors', de: 'Beobachtende' }, order: 22, needs: 'read' },
  },
});
