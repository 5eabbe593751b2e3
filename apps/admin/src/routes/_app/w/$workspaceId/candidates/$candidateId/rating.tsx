import { createFileRoute } from '@tanstack/react-router';
import { RatingTab } from '../../../../../../features/ratings/rating-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/rating')({
  component: RatingTab,
  staticData: {
    nav: { area: 'candidate', label: { en: 'My rating', de: 'Meine Bewertung' }, order: 20, needs: 'write' },
  },
});
