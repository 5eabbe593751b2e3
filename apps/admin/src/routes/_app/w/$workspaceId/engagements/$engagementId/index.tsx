import { createFileRoute } from '@tanstack/react-router';
import { CandidatesTab } from '../../../../../../modules/engagements/candidates/candidates-tab.tsx';
import { failures } from '../../../../../../modules/engagements/import/failures.ts';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/')({
  component: CandidatesTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Candidates', de: 'Kandidat:innen' }, order: 10 },
  },
});
