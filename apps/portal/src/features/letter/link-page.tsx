import type { CodeChallenge } from '@postern/contract/access';
import { cleanToken } from '@postern/contract/link-token';
import { useMutation, useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, useState } from 'react';
import { bearer, createPortalClient, queryClient, WHEN_THERE_IS_ROOM } from '../../lib/api.ts';
import { errorData } from '../../lib/failure.ts';
import type { PageProps } from '../../lib/pages.ts';
import { confirmationOf, dropConfirmation } from '../access/confirmation.ts';
import { useSignOfPerson } from '../access/use-person.ts';
import { LoadedLetter } from './loaded-letter.tsx';
import { type Holder, letterQuery, proofOf } from './prefetch.ts';

const CodePage = lazy(() => import('../access/code-page.tsx'));

function startAgain(): Promise<void> {
  queryClient.removeQueries({ queryKey: ['file'] });
  return queryClient.resetQueries({ queryKey: ['letter'] });
}

function LinkPage(holder: Holder): ReactNode {
  const [{ access, candidate }] = useState(() => {
    const client = createPortalClient(() => proofOf(holder));
    return { access: client.access, candidate: client.candidate };
  });
  const letter = useQuery(letterQuery(holder));
  const isConfirmed = confirmationOf(holder.token) !== undefined;
  const hasReader = useSignOfPerson() || isConfirmed;

  const { report, notes = [] } = letter.data ?? {};
  const reportId = report?.assessment?.id ?? null;
  const isEmpty = reportId === null && !report?.documents.length && notes.length === 0;
  // A query, so that it is sent once for each version that is shown. An empty page sends it too, since it is
  // what lets a link that was mailed for a lost one take its place.
  useQuery({
    queryKey: ['seen', reportId, isEmpty],
    queryFn: () => access.seen.mutate({ reportId, isEmpty }).then(() => null),
    enabled: hasReader && report !== undefined && !letter.error,
    staleTime: Number.POSITIVE_INFINITY,
    ...WHEN_THERE_IS_ROOM,
  });
  const forget = useMutation({
    mutationFn: () => access.forgetBrowser.mutate(),
    onSettled() {
      dropConfirmation(holder.token);
      return startAgain();
    },
  });

  const refusal = errorData(letter.error);
  if (refusal?.reason === 'code_required')
    return (
      <CodePage token={holder.token} challenge={refusal.details as CodeChallenge} onConfirmed={startAgain} />
    );
  return (
    <LoadedLetter
      letter={letter}
      files={{ base: `/portal/files/${holder.audience}`, headers: bearer(proofOf(holder)) }}
      answers={{
        reply: (input) => candidate.reply.mutate(input),
        giveConsent: (wording) => candidate.giveConsent.mutate({ wording }),
        withdrawConsent: () => candidate.withdrawConsent.mutate(),
      }}
      onForget={isConfirmed ? () => forget.mutate() : undefined}
    />
  );
}

export function CompanyPage({ params }: PageProps): ReactNode {
  return <LinkPage audience="company" token={cleanToken(params.token)} />;
}

export function CandidatePage({ params }: PageProps): ReactNode {
  return <LinkPage audience="candidate" token={cleanToken(params.token)} />;
}
