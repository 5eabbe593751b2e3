import { createFileRoute } from '@tanstack/react-router';
import { CandidateReportTab } from '../../../../../../modules/delivery/reports/candidate-report-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/report')({
  component: CandidateReportTab,
  staticData: { nav: { area: 'candidate', label: { en: 'Report', de: 'Bericht' }, order: 50 } },
});
