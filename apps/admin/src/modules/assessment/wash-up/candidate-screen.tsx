import { Text } from '@mantine/core';
import type { Assessor } from '@postern/contract/ratings';
import type { WashUp } from '@postern/contract/wash-up';
import { IconEyeOff } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import { ButtonLink } from '../../../kit/links.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { useMe } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ConsensusForm } from '../consensus/consensus-form.tsx';
import { useTexts as useConsensusTexts } from '../consensus/texts.ts';
import type { Leave } from '../consensus/use-live-saving.ts';
import { AbstainButton } from '../ratings/rating-dialogs.tsx';
import { useTexts } from './texts.ts';

export const FOLLOW_MS = 1500;

interface ScreenProps {
  engagementId: string;
  candidateId: string;
  washUp: WashUp;
  leaveRef: Ref<Leave>;
}

interface RateFirstProps extends ScreenProps {
  assessors: Assessor[];
}

function RateFirst({ engagementId, candidateId, washUp, assessors }: RateFirstProps): ReactNode {
  const t = useConsensusTexts();
  const me = useMe();
  const { caller, workspaceId, candidates } = washUp;
  const hasBegun = assessors.some(({ userId, state }) => userId === me.id && state === 'draft');
  // Someone who also observes gives up this candidate alone, and not tomorrow's too.
  const onlyChairs = !hasBegun && candidates.every(({ isHidden }) => isHidden);
  const actions = (
    <>
      {caller.isAssigned ? (
        <ButtonLink to="/day/$engagementId" params={{ engagementId }}>
          {t('toRating')}
        </ButtonLink>
      ) : (
        <ButtonLink to="/w/$workspaceId/candidates/$candidateId/rating" params={{ workspaceId, candidateId }}>
          {t('toRating')}
        </ButtonLink>
      )}
      {caller.leads && (
        <AbstainButton
          subjectType={onlyChairs ? 'engagement' : 'candidate'}
          subjectId={onlyChairs ? engagementId : candidateId}
        />
      )}
    </>
  );
  return <Empty icon={IconEyeOff} title={t('hiddenTitle')} description={t('hiddenBody')} action={actions} />;
}

export function CandidateScreen(props: ScreenProps): ReactNode {
  const { candidateId, leaveRef } = props;
  const { leads } = props.washUp.caller;
  const t = useTexts();
  return (
    <Loaded query={trpc.consensus.get.useQuery({ candidateId }, { refetchInterval: FOLLOW_MS })}>
      {({ plan, assessors, result }) =>
        plan && result ? (
          <ConsensusForm
            candidateId={candidateId}
            plan={plan}
            assessors={assessors}
            result={result}
            readOnly={!leads}
            leaveRef={leaveRef}
          >
            {leads && (
              <Text size="xs" c="dimmed" visibleFrom="lg">
                {t('keys')}
              </Text>
            )}
          </ConsensusForm>
        ) : (
          <RateFirst {...props} assessors={assessors} />
        )
      }
    </Loaded>
  );
}
