import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/assessment/timetable/failures.ts';
import { TimetableTab } from '../../../../../../modules/assessment/timetable/timetable-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/timetable')({
  component: TimetableTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Timetable', de: 'Zeitplan' }, order: 24, needs: 'read' },
  },
});
