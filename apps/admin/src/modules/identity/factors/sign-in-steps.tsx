import { getQueryKey } from '@trpc/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { errorData } from '../../../lib/errors.ts';
import { createStore } from '../../../lib/store.ts';
import { queryClient, trpc } from '../../../lib/trpc.ts';
import { type PendingSession, SecondStep } from './second-step.tsx';

/** The session is whole before the recovery codes have been read, and the page must wait for that. */
export const isAtSecondStep = createStore(false);

/** `onError` for a way in, whose refusal may mean only that the second step is next. */
export async function showSecondStep(error: unknown): Promise<void> {
  if (errorData(error)?.reason !== 'second_factor_required') return;
  await queryClient.invalidateQueries({ queryKey: getQueryKey(trpc.factors.status) });
}

interface SignInStepsProps {
  /** Half a sign-in under another address is ignored. */
  email?: string;
  onSignedIn: () => unknown;
  /** The first step. A way in that succeeds without saying whether a second is due calls `goOn`. */
  children: (goOn: () => Promise<void>) => ReactNode;
}

export function SignInSteps({ email, onSignedIn, children }: SignInStepsProps): ReactNode {
  const status = trpc.factors.status.useQuery();
  const session = status.data?.session;
  const [pending, setPending] = useState<PendingSession>();
  if (!pending && session?.isPending && (!email || email === session.email)) setPending(session);

  useEffect(() => {
    isAtSecondStep.set(Boolean(pending));
  }, [pending]);

  async function goOn(): Promise<void> {
    if (!(await status.refetch()).data?.session?.isPending) await onSignedIn();
  }
  async function leave(): Promise<void> {
    await status.refetch();
    setPending(undefined);
  }
  return pending ? <SecondStep session={pending} onPassed={onSignedIn} onLeft={leave} /> : children(goOn);
}
