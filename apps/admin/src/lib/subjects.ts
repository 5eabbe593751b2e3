import { useParams } from '@tanstack/react-router';
import { ALREADY_LOADED, type Outputs, trpc } from './trpc.ts';

export type Engagement = Outputs['engagements']['get'];
export type Candidate = Outputs['candidates']['get'];

/** The engagement whose tab is showing, with the user's level on it. */
export function useEngagement(): Engagement {
  const { engagementId } = useParams({ from: '/_app/w/$workspaceId/engagements/$engagementId' });
  return trpc.engagements.get.useSuspenseQuery({ engagementId }, ALREADY_LOADED)[0];
}

/** The candidate whose tab is showing, with the user's level on them. */
export function useCandidate(): Candidate {
  const { candidateId } = useParams({ from: '/_app/w/$workspaceId/candidates/$candidateId' });
  return trpc.candidates.get.useSuspenseQuery({ candidateId }, ALREADY_LOADED)[0];
}
