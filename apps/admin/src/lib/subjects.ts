import type { Level } from '@postern/contract/common';
import type { RecipientRef } from '@postern/contract/links';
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

/** What documents, notes and links belong to, and whom they can be shown to. */
export interface Subject {
  ref: { subjectType: 'engagement' | 'candidate'; subjectId: string };
  level: Level;
  engagementId: string;
  companyName: string;
  /** The subject's own recipient comes first. */
  recipients: [Recipient, ...Recipient[]];
}

export interface Recipient extends RecipientRef {
  name: string;
}

export function engagementSubject({ id, level, companyName }: Engagement): Subject {
  return {
    ref: { subjectType: 'engagement', subjectId: id },
    level,
    engagementId: id,
    companyName,
    recipients: [{ audience: 'company', targetId: id, name: companyName }],
  };
}

export function candidateSubject({ id, name, level, engagement }: Candidate): Subject {
  return {
    ref: { subjectType: 'candidate', subjectId: id },
    level,
    engagementId: engagement.id,
    companyName: engagement.companyName,
    recipients: [
      { audience: 'candidate', targetId: id, name },
      { audience: 'company', targetId: engagement.id, name: engagement.companyName },
    ],
  };
}
