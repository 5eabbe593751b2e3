import './customer.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { createPortalClient, queryClient, trpc } from '../../lib/api.ts';
import { errorData } from '../../lib/failure.ts';
import { SignIn } from './sign-in.tsx';
import { SignedIn } from './signed-in.tsx';
import { useTexts } from './texts.ts';

// Staff book and offer while the page is open, so each view asks again when it appears.
queryClient.setQueryDefaults([['customer']], { staleTime: 0 });

/** Watches every query, download and mutation for a 401. Returns a function that stops watching. */
function whenRefused(onRefused: () => void): () => void {
  function check(error: unknown): void {
    if (errorData(error)?.httpStatus === 401) onRefused();
  }
  const stopQueries = queryClient.getQueryCache().subscribe(({ query }) => check(query.state.error));
  const stopMutations = queryClient
    .getMutationCache()
    .subscribe(({ mutation }) => check(mutation?.state.error));
  return () => {
    stopQueries();
    stopMutations();
  };
}

/** The token is held in memory only, so closing or reloading the page signs out. */
export default function CustomerPage(): ReactNode {
  const t = useTexts();
  const [{ token, hasEnded }, setSession] = useState<{ token?: string; hasEnded?: boolean }>({});
  const client = useMemo(() => createPortalClient(() => token), [token]);

  function start(token: string): void {
    // This customer must not see what the last one at this browser loaded.
    queryClient.clear();
    setSession({ token });
  }

  useEffect(() => (token ? whenRefused(() => setSession({ hasEnded: true })) : undefined), [token]);

  return (
    <trpc.Provider client={client} queryClient={queryClient}>
      {token ? (
        <SignedIn token={token} onSignedOut={() => setSession({})} />
      ) : (
        <SignIn notice={hasEnded ? t('ended') : undefined} onSignedIn={start} />
      )}
    </trpc.Provider>
  );
}
