import { useState } from 'react';
import { trpc } from '../../../lib/trpc.ts';

type Identity = Record<'name' | 'email', string>;

interface OldLink {
  isLoading: boolean;
  /** There is a link, and the edit suggests that somebody else holds it. */
  isInDoubt: boolean;
  isChosen: boolean;
  choose: (revoke: boolean) => void;
  /** Undefined if the user was not asked. The server then decides, as a mail may just have gone out. */
  keepLink: boolean | undefined;
}

/** A link sent to a mistyped address, or to the person whose place another takes, would go on opening the report. */
export function useOldLink(candidateId: string, saved: Identity, typed: Identity): OldLink {
  const links = trpc.links.list.useQuery({ subjectType: 'candidate', subjectId: candidateId });
  const [choice, choose] = useState<boolean>();

  const isHeld = links.data?.items.some(({ isUnsent }) => !isUnsent) ?? false;
  const isReaddressed = Boolean(saved.email) && typed.email.trim().toLowerCase() !== saved.email;
  const isInDoubt = isHeld && (isReaddressed || typed.name.trim() !== saved.name);
  // Most changes of a name only mend its spelling.
  const isChosen = choice ?? isReaddressed;
  const keepLink = isInDoubt ? !isChosen : undefined;
  return { isLoading: links.isLoading, isInDoubt, isChosen, choose, keepLink };
}
