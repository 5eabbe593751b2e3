import { createFileRoute } from '@tanstack/react-router';
import { CandidateLayout } from '../../../../../../features/candidates/candidate-layout.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId')({
  component: CandidateLayout,
});
