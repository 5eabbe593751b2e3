import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/assessment/ratings/failures.ts';
import { RatingTab } from '../../../../../../modules/assessment/ratings/rating-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/rating')({
  component: RatingTab,
  staticData: {
    failures,
    nav: { area: 'candidate', label: { en: 'My rating', de: 'Meine Bewertung' }, order: 20, needs: 'write' },
  },
});
