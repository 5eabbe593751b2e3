import './customer.css';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { createPortalClient, queryClient, trpc } from '../../lib/api.ts';
import { errorData } from '../../lib/failure.ts';
import { SignIn } from './sign-in.tsx';
import { SignedIn } from './signed-in.tsx';
import { useTexts } from './texts.ts';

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

  const endIfRefused = useEffectEvent((error: unknown) => {
    if (token && errorData(error)?.httpStatus === 401) setSession({ hasEnded: true });
  });
  useEffect(() => queryClient.getQueryCache().subscribe(({ query }) => endIfRefused(query.state.error)), []);
  useEffect(
    () => queryClient.getMutationCache().subscribe(({ mutation }) => endIfRefused(mutation?.state.error)),
    [],
  );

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
