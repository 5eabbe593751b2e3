import { createFileRoute } from '@tanstack/react-router';
import { CandidatesTab } from '../../../../../../features/candidates/candidates-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/')({
  component: CandidatesTab,
  staticData: { nav: { area: 'engagement', label: { en: 'Candidates', de: 'Kandidat:innen' }, order: 10 } },
});
