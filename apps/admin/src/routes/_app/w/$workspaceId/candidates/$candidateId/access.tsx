import { createFileRoute } from '@tanstack/react-router';
import { CandidateAccess } from '../../../../../../modules/identity/members/members-pages.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/access')({
  component: CandidateAccess,
  staticData: {
    nav: { area: 'candidate', label: { en: 'Access', de: 'Zugriff' }, order: 90, needs: 'admin' },
  },
});
