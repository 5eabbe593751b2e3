import { createFileRoute } from '@tanstack/react-router';
import { ConsensusTab } from '../../../../../../modules/assessment/consensus/consensus-tab.tsx';
import { failures } from '../../../../../../modules/assessment/consensus/failures.ts';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/consensus')({
  component: ConsensusTab,
  staticData: {
    failures,
    nav: { area: 'candidate', label: { en: 'Consensus', de: 'Konferenz' }, order: 30, needs: 'read' },
  },
});
