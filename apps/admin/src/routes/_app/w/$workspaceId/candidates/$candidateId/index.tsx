import { createFileRoute } from '@tanstack/react-router';
import { CandidateDelivery } from '../../../../../../modules/delivery/tabs/delivery-tabs.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/')({
  component: CandidateDelivery,
  staticData: {
    nav: { area: 'candidate', label: { en: 'Documents and link', de: 'Dokumente und Link' }, order: 10 },
  },
});
