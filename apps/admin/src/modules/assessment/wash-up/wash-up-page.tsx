import { Box, Button } from '@mantine/core';
import type { WashUp } from '@postern/contract/wash-up';
import { useParams } from '@tanstack/react-router';
import { type ReactNode, useRef, useState } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { toastError } from '../../../kit/toast.ts';
import { IN_BACKGROUND, trpc } from '../../../lib/trpc.ts';
import type { Leave } from '../consensus/use-live-saving.ts';
import { useTexts as usePlanTexts } from '../plan/texts.ts';
import { CandidateScreen, FOLLOW_MS } from './candidate-screen.tsx';
import { Comparison } from './comparison.tsx';
import { useTexts } from './texts.ts';
import classes from './wash-up.module.css';
import { WashUpHeader } from './wash-up-header.tsx';

function Meeting({ engagementId, washUp }: { engagementId: string; washUp: WashUp }): ReactNode {
  const t = useTexts();
  const { plan, candidates, caller, isElsewhere } = washUp;
  // Undefined while the screen follows the moderator. One that is being edited stays where it is.
  const [ownId, setOwnId] = useState<string | null | undefined>();
  const leave = useRef<Leave>(null);
  // Turns queue up, so that the last one made is the last to arrive.
  const turn = trpc.washUp.turn.useMutation({
    trpc: IN_BACKGROUND,
    scope: { id: 'wash-up' },
    onError: toastError,
  });
  const wantedId = ownId === undefined ? washUp.candidateId : ownId;
  const shownId = candidates.find(({ id }) => id === wantedId)?.id ?? null;

  function leaveFor(go: () => void): void {
    if (leave.current) leave.current(go);
    else go();
  }

  function turnTo(candidateId: string | null): void {
    leaveFor(() => {
      setOwnId(candidateId);
      if (caller.leads) turn.mutate({ engagementId, candidateId });
    });
  }

  const isApart =
    ownId !== undefined && (!caller.leads || (shownId !== washUp.candidateId && !turn.isPending));
  const stay = caller.leads ? () => setOwnId(shownId) : undefined;
  if (!plan) return <Notice>{usePlanTexts.translate('emptyTitle')}</Notice>;
  return (
    <Box
      data-whole-window
      className={classes.screen}
      style={{ '--rows': shownId ? plan.competencies.length : candidates.length }}
    >
      <WashUpHeader engagementId={engagementId} washUp={washUp} shownId={shownId} onTurn={turnTo}>
        {isApart ? (
          <Button variant="default" onClick={() => leaveFor(() => setOwnId(undefined))}>
            {t('follow')}
          </Button>
        ) : (
          !caller.leads && <Status tone="info">{t('following')}</Status>
        )}
      </WashUpHeader>
      {shownId ? (
        <Box onKeyDownCapture={stay} onPointerDownCapture={stay}>
          <CandidateScreen
            key={shownId}
            engagementId={engagementId}
            candidateId={shownId}
            washUp={washUp}
            leaveRef={leave}
          />
        </Box>
      ) : (
        <Box display="grid" style={{ gap: 12, gridTemplateColumns: 'minmax(0, 1fr)' }}>
          {isElsewhere && <Notice>{t('elsewhere')}</Notice>}
          {caller.leads && !candidates.some(({ total }) => total !== null) && (
            <Notice>{t('howToBegin')}</Notice>
          )}
          <Comparison plan={plan} candidates={candidates} onPick={turnTo} />
        </Box>
      )}
    </Box>
  );
}

export function WashUpPage(): ReactNode {
  const { engagementId } = useParams({ from: '/_app/wash-up/$engagementId' });
  return (
    <Loaded query={trpc.washUp.get.useQuery({ engagementId }, { refetchInterval: FOLLOW_MS })}>
      {(washUp) => <Meeting key={engagementId} engagementId={engagementId} washUp={washUp} />}
    </Loaded>
  );
}
