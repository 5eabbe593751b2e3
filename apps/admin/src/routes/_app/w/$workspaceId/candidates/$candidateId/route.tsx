import { createFileRoute } from '@tanstack/react-router';
import { CandidateLayout } from '../../../../../../app/layouts/candidate-layout.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId')({
  component: CandidateLayout,
});
