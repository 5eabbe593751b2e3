import { Group, Paper, Stack } from '@mantine/core';
import { IconEyeOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../kit/links.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { atLeast } from '../../../lib/session.ts';
import { type Candidate, useCandidate } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { NoPlan } from '../plan/no-plan.tsx';
import { AssessorStates } from '../ratings/assessor-states.tsx';
import { AllCandidatesLink } from '../ratings/candidate-links.tsx';
import { AbstainButton } from '../ratings/rating-dialogs.tsx';
import { ConsensusForm } from './consensus-form.tsx';
import { ReopenMenu } from './reopen-menu.tsx';
import { useTexts } from './texts.ts';

// Colleagues submit while the screen is on the projector.
const RELOAD_MS = 10_000;

function RateFirst({ candidate: { id, workspaceId } }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const actions = (
    <>
      <ButtonLink
        to="/w/$workspaceId/candidates/$candidateId/rating"
        params={{ workspaceId, candidateId: id }}
      >
        {t('toRating')}
      </ButtonLink>
      <AbstainButton subjectType="candidate" subjectId={id} />
    </>
  );
  return (
    <Paper withBorder radius="md">
      <Empty icon={IconEyeOff} title={t('hiddenTitle')} description={t('hiddenBody')} action={actions} />
    </Paper>
  );
}

export function ConsensusTab(): ReactNode {
  const candidate = useCandidate();
  const query = trpc.consensus.get.useQuery({ candidateId: candidate.id }, { refetchInterval: RELOAD_MS });
  return (
    <Loaded query={query}>
      {({ plan, assessors, result }) =>
        plan ? (
          <Stack>
            <Group justify="space-between" wrap="nowrap">
              <AssessorStates assessors={assessors} />
              {candidate.level === 'admin' && (
                <ReopenMenu
                  candidateId={candidate.id}
                  assessors={assessors}
                  isAgreed={Boolean(result?.agreedAt)}
                />
              )}
            </Group>
            {result ? (
              <ConsensusForm
                key={candidate.id}
                candidateId={candidate.id}
                plan={plan}
                assessors={assessors}
                result={result}
                readOnly={!atLeast(candidate.level, 'write')}
              >
                <AllCandidatesLink candidate={candidate} />
              </ConsensusForm>
            ) : (
              <RateFirst candidate={candidate} />
            )}
          </Stack>
        ) : (
          <NoPlan engagementId={candidate.canReadEngagement ? candidate.engagement.id : undefined} />
        )
      }
    </Loaded>
  );
}
