import { createFileRoute } from '@tanstack/react-router';
import { ExercisePage } from '../../../../modules/assessment/day/exercise-page.tsx';

export const Route = createFileRoute('/_app/day/$engagementId/$exerciseId')({
  component: ExercisePage,
  validateSearch: ({ candidate }): { candidate?: string } =>
    typeof candidate === 'string' ? { candidate } : {},
});
