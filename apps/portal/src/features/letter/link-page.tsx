import type { Audience } from '@postern/contract/common';
import { cleanToken } from '@postern/contract/link-token';
import { type ReactNode, useState } from 'react';
import { bearer, createPortalClient, queryClient, trpc } from '../../lib/api.ts';
import type { PageProps } from '../../lib/pages.ts';
import { LoadedLetter, NOTE_PAGES } from './loaded-letter.tsx';
import { NOTES_INPUT } from './prefetch.ts';

interface Props {
  audience: Audience;
  token: string;
}

function LinkLetter({ audience, token }: Props): ReactNode {
  const report = trpc[audience].report.useQuery();
  const notes = trpc[audience].notes.useInfiniteQuery(NOTES_INPUT, NOTE_PAGES);
  const files = { base: `/portal/files/${audience}`, headers: bearer(token) };
  return <LoadedLetter report={report} notes={notes} files={files} />;
}

function LinkPage({ audience, token }: Props): ReactNode {
  const [client] = useState(() => createPortalClient(() => token));
  return (
    <trpc.Provider client={client} queryClient={queryClient}>
      <LinkLetter audience={audience} token={token} />
    </trpc.Provider>
  );
}

export function CompanyPage({ params }: PageProps): ReactNode {
  return <LinkPage audience="company" token={cleanToken(params.token)} />;
}

export function CandidatePage({ params }: PageProps): ReactNode {
  return <LinkPage audience="candidate" token={cleanToken(params.token)} />;
}
