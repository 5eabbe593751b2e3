import { Button, Stack, Text } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { planIn } from '@postern/contract/plan-language';
import type { OwnSheet } from '@postern/contract/ratings';
import { type ReactNode, useMemo } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { useLanguage } from '../../../lib/i18n.ts';
import { useCandidate } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { NoPlan } from '../plan/no-plan.tsx';
import { ActionBar } from './action-bar.tsx';
import { contentOf } from './autosave.ts';
import { AllCandidatesLink, ConsensusLink } from './candidate-links.tsx';
import { EditProblem } from './edit-problem.tsx';
import { KEPT_SHEET } from './kept-sheets.ts';
import { RatingCell } from './rating-cell.tsx';
import { SubmitDialog } from './rating-dialogs.tsx';
import { SaveStatus } from './save-status.tsx';
import { useTexts } from './texts.ts';
import { cellNamesOf } from './unsent-store.ts';
import { useAutosave } from './use-autosave.ts';
import { useKeptSheets } from './use-kept-sheets.ts';

function Sheet({ written, sheet }: { written: Plan; sheet: OwnSheet }): ReactNode {
  const t = useTexts();
  const candidate = useCandidate();
  const language = useLanguage();
  const plan = useMemo(() => planIn(written, language), [written, language]);
  const [state, autosave] = useAutosave(
    { candidateId: candidate.id, title: candidate.name, cellNames: cellNamesOf(plan, plan.cells) },
    sheet.ratings,
  );
  useKeptSheets({
    candidateId: candidate.id,
    engagementId: candidate.canReadEngagement ? candidate.engagement.id : undefined,
  });
  const closedAs =
    sheet.state === 'draft' || (sheet.state === 'not_started' && !sheet.agreed) ? null : sheet.state;
  const total = plan.cells.length;
  const done = plan.cells.filter(({ id }) => contentOf(state, id).score !== null).length;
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
                  isOpen={!closedAs && !sheet.submittedExerciseIds.includes(id)}
                  isWithheld={state.saved[cell.id]?.isWithheld}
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
            <SaveStatus state={state} isOpen={!closedAs} />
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
    <Loaded query={trpc.ratings.mine.useQuery({ candidateId }, { trpc: KEPT_SHEET })}>
      {(sheet) =>
        sheet.plan ? (
          <Sheet written={sheet.plan} sheet={sheet} />
        ) : (
          <NoPlan engagementId={canReadEngagement ? engagement.id : undefined} />
        )
      }
    </Loaded>
  );
}
