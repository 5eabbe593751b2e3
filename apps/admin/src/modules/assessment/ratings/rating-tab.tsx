import { Button, Stack, Text } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import type { OwnSheet } from '@postern/contract/ratings';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { useCandidate } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { NoPlan } from '../plan/no-plan.tsx';
import { ActionBar } from './action-bar.tsx';
import { type AutosaveState, contentOf, isBlocked } from './autosave.ts';
import { AllCandidatesLink, ConsensusLink } from './candidate-links.tsx';
import { EditProblem } from './edit-problem.tsx';
import { RatingCell } from './rating-cell.tsx';
import { SubmitDialog } from './rating-dialogs.tsx';
import { useTexts } from './texts.ts';
import { useAutosave } from './use-autosave.ts';

function saveStatus({
  saved,
  edits,
  isOffline,
}: AutosaveState): 'blocked' | 'offline' | 'saving' | 'saved' | 'idle' {
  const pending = Object.values(edits);
  if (pending.some(isBlocked)) return 'blocked';
  if (pending.length > 0) return isOffline ? 'offline' : 'saving';
  return Object.keys(saved).length > 0 ? 'saved' : 'idle';
}

function Sheet({ plan, sheet }: { plan: Plan; sheet: OwnSheet }): ReactNode {
  const t = useTexts();
  const candidate = useCandidate();
  const [state, autosave] = useAutosave(candidate.id, sheet.ratings);
  const closedAs =
    sheet.state === 'draft' || (sheet.state === 'not_started' && !sheet.agreed) ? null : sheet.state;
  const total = plan.cells.length;
  const done = plan.cells.filter(({ id }) => contentOf(state, id).score !== null).length;
  const status = saveStatus(state);
  const removed = Object.keys(state.edits).filter((cellId) => !plan.cells.some(({ id }) => id === cellId));
  const submit = (): void =>
    openDialog(<SubmitDialog candidate={candidate} undecided={total - done} autosave={autosave} />);

  return (
    <div>
      <Stack mb={closedAs || removed.length > 0 ? 'md' : 0}>
        {closedAs && <Notice>{t(`closed_${closedAs}`)}</Notice>}
        {removed.map((cellId) => (
          <EditProblem key={cellId} cellId={cellId} edit={state.edits[cellId]} autosave={autosave} />
        ))}
      </Stack>
      {plan.exercises.map(({ id, name }) => {
        const cells = plan.cells.filter(({ exerciseId }) => exerciseId === id);
        return (
          cells.length > 0 && (
            <Section key={id} title={name}>
              {cells.map((cell) => (
                <RatingCell
                  key={cell.id}
                  plan={plan}
                  cell={cell}
                  {...contentOf(state, cell.id)}
                  edit={state.edits[cell.id]}
                  isOpen={!closedAs}
                  autosave={autosave}
                />
              ))}
            </Section>
          )
        );
      })}
      <ActionBar
        status={
          <>
            <Text fw={500}>{t('done', { done, total })}</Text>
            <Text role="status" c={status === 'blocked' || status === 'offline' ? 'red' : 'dimmed'}>
              {closedAs && status === 'idle' ? '' : t(status)}
            </Text>
          </>
        }
      >
        <AllCandidatesLink candidate={candidate} />
        {closedAs ? <ConsensusLink candidate={candidate} /> : <Button onClick={submit}>{t('submit')}</Button>}
      </ActionBar>
    </div>
  );
}

export function RatingTab(): ReactNode {
  const { id: candidateId, engagement, canReadEngagement } = useCandidate();
  return (
    <Loaded query={trpc.ratings.mine.useQuery({ candidateId })}>
      {(sheet) =>
        sheet.plan ? (
          <Sheet plan={sheet.plan} sheet={sheet} />
        ) : (
          <NoPlan engagementId={canReadEngagement ? engagement.id : undefined} />
        )
      }
    </Loaded>
  );
}
