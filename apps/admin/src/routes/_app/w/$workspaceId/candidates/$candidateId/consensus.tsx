import { createFileRoute } from '@tanstack/react-router';
import { ConsensusTab } from '../../../../../../features/consensus/consensus-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/consensus')({
  component: ConsensusTab,
  staticData: {
    nav: { area: 'candidate', label: { en: 'Consensus', de: 'Konferenz' }, order: 30, needs: 'read' },
  },
});
