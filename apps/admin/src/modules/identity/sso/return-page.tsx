import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { DoorPage } from '../../../kit/door-page.tsx';
import { describeError } from '../../../lib/errors.ts';
import { trpcClient } from '../../../lib/trpc.ts';
import { forgetJourney, type Journey, recallJourney, SSO_CHANNEL } from './journey.ts';
import { useTexts } from './texts.ts';

// The router writes a query anew, and the provider's must arrive as it was sent.
const ARRIVED_AT: string = performance.getEntriesByType('navigation')[0]?.name ?? location.href;

function startOf({ from, invitation }: Journey): string {
  return invitation ? `${from}#${invitation}` : from;
}

async function finish(journey: Journey): Promise<true> {
  const { invitation, windowId } = journey;
  const { workspaceId } = await trpcClient.sso.finish.mutate({
    query: new URL(ARRIVED_AT).search,
    invitation,
  });
  forgetJourney();
  if (windowId) {
    new BroadcastChannel(SSO_CHANNEL).postMessage(windowId);
    window.close();
  } else location.replace(workspaceId ? `/admin/w/${workspaceId}` : startOf(journey));
  return true;
}

/** Where the provider sends the browser back to. */
export function ReturnPage(): ReactNode {
  const t = useTexts();
  const [journey] = useState(recallJourney);
  // A code works once, so this is never repeated.
  const { data, error } = useQuery({
    queryKey: ['sso'],
    queryFn: () => finish(journey),
    staleTime: 'static',
    retry: false,
    refetchInterval: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  if (!error) return <DoorPage title={t(data && journey.windowId ? 'closeWindow' : 'signingIn')} />;
  return (
    <DoorPage title={t('failedTitle')} description={describeError(error)}>
      {journey.windowId ? (
        <Button variant="default" onClick={() => window.close()}>
          {t('close')}
        </Button>
      ) : (
        <Button component="a" variant="default" href={startOf(journey)}>
          {t(journey.invitation ? 'backToInvitation' : 'backToSignIn')}
        </Button>
      )}
    </DoorPage>
  );
}
