import { skipToken } from '@tanstack/react-query';
import { useState } from 'react';
import type { Candidate } from '../../lib/subjects.ts';
import { trpc } from '../../lib/trpc.ts';

interface OldLink {
  isLoading: boolean;
  /** There is a link, and the edit suggests that somebody else holds it. */
  isInDoubt: boolean;
  isChosen: boolean;
  choose: (revoke: boolean) => void;
  revokeIfChosen: () => Promise<void>;
}

/** A link sent to a mistyped address, or to the person whose place another takes, would go on opening the report. */
export function useOldLink(
  candidate: Candidate | undefined,
  typed: { name: string; email: string },
): OldLink {
  const links = trpc.links.list.useQuery(
    candidate ? { subjectType: 'candidate', subjectId: candidate.id } : skipToken,
  );
  const revoke = trpc.links.revoke.useMutation();
  const [choice, choose] = useState<boolean>();

  const link = links.data?.items.find(({ isUnsent }) => !isUnsent);
  const isReaddressed = Boolean(candidate?.email) && typed.email.trim().toLowerCase() !== candidate?.email;
  const isInDoubt = link !== undefined && (isReaddressed || typed.name.trim() !== candidate?.name);
  // Most changes of a name only mend its spelling.
  const isChosen = isInDoubt && (choice ?? isReaddressed);

  async function revokeIfChosen(): Promise<void> {
    if (isChosen) await revoke.mutateAsync({ linkId: link.id });
  }
  return { isLoading: links.isLoading, isInDoubt, isChosen, choose, revokeIfChosen };
}
