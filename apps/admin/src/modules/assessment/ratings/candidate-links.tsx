import type { ReactNode } from 'react';
import { ButtonLink } from '../../../kit/links.tsx';
import type { Candidate } from '../../../lib/subjects.ts';
import { useTexts } from './texts.ts';

/** Back to the engagement's ratings, to pick the next candidate. */
export function AllCandidatesLink({ candidate }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const params = { workspaceId: candidate.workspaceId, engagementId: candidate.engagement.id };
  return (
    candidate.canReadEngagement && (
      <ButtonLink variant="subtle" to="/w/$workspaceId/engagements/$engagementId/ratings" params={params}>
        {t('toAll')}
      </ButtonLink>
    )
  );
}

export function ConsensusLink({ candidate }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const params = { workspaceId: candidate.workspaceId, candidateId: candidate.id };
  return (
    <ButtonLink to="/w/$workspaceId/candidates/$candidateId/consensus" params={params}>
      {t('toConsensus')}
    </ButtonLink>
  );
}
