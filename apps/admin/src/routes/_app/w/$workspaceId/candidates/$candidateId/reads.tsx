import { createFileRoute } from '@tanstack/react-router';
import { CandidateReadsTab } from '../../../../../../modules/delivery/reads/read-log.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/reads')({
  component: CandidateReadsTab,
  staticData: { nav: { area: 'candidate', label: { en: 'Read log', de: 'Leseprotokoll' }, order: 70 } },
});
