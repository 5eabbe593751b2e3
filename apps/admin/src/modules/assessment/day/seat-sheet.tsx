import { Stack, Text, Title } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { type ReactNode, useMemo } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { isCutOff } from '../../../lib/offline/offline-link.ts';
import { ActionBar } from '../ratings/action-bar.tsx';
import { contentOf } from '../ratings/autosave.ts';
import { EditProblem } from '../ratings/edit-problem.tsx';
import { NOTEPAD } from '../ratings/kept-sheets.ts';
import { RatingCell } from '../ratings/rating-cell.tsx';
import { SaveStatus } from '../ratings/save-status.tsx';
import { useTexts as useRatingTexts } from '../ratings/texts.ts';
import { useAutosave } from '../ratings/use-autosave.ts';
import classes from './day.module.css';
import { Notepad, type NotepadMode } from './notepad.tsx';
import { useTexts } from './texts.ts';
import { type Seat, savedCellsOf } from './use-day.ts';

interface SeatSheetProps {
  seat: Seat;
  plan: Plan;
  cells: Plan['cells'];
  actions: ReactNode;
  /** Held above, so that it lasts from one candidate of a group to the next. */
  notepad: { mode: NotepadMode; onMode: (mode: NotepadMode) => void };
}

/** One candidate's notepad and competencies in one exercise. */
export function SeatSheet({ seat, plan, cells, actions, notepad }: SeatSheetProps): ReactNode {
  const t = useTexts();
  const ratings = useRatingTexts();
  const { loaded, isOpen } = seat;
  const { name, isAgreed } = seat.candidate;
  const [state, autosave] = useAutosave(
    seat.ref,
    useMemo(() => savedCellsOf({ loaded }), [loaded]),
  );
  const isCut = isCutOff.useValue();
  const done = cells.filter(({ id }) => contentOf(state, id).score !== null).length;
  const placeless = Object.keys(state.edits).filter(
    (key) => key !== NOTEPAD && !cells.some(({ id }) => id === key),
  );

  return (
    <>
      <Stack gap="xs" className={classes.notices}>
        {seat.state !== 'draft' && seat.state !== 'not_started' && (
          <Notice>{t(`closed_${seat.state}`)}</Notice>
        )}
        {seat.state === 'submitted' && done === 0 && isCut && <Notice>{t('notOnDevice')}</Notice>}
        {isOpen && isAgreed && <Notice tone="warning">{t('late', { name })}</Notice>}
        {placeless.map((cellId) => (
          <EditProblem key={cellId} cellId={cellId} edit={state.edits[cellId]} autosave={autosave} />
        ))}
      </Stack>
      <div className={classes.columns}>
        <Notepad
          {...notepad}
          name={name}
          plan={plan}
          cells={cells}
          state={state}
          autosave={autosave}
          isOpen={isOpen}
        />
        <Stack component="section" aria-label={t('competencies')} gap="xs" className={classes.cells}>
          <Title order={2} className={classes.heading}>
            {t('competencies')}
          </Title>
          {cells.map((cell) => (
            <RatingCell
              key={cell.id}
              plan={plan}
              cell={cell}
              {...contentOf(state, cell.id)}
              edit={state.edits[cell.id]}
              isOpen={isOpen}
              isWithheld={state.saved[cell.id]?.isWithheld}
              autosave={autosave}
            />
          ))}
        </Stack>
      </div>
      <ActionBar
        status={
          <>
            <Text fw={500}>
              {isOpen ? `${name}: ${ratings('done', { done, total: cells.length })}` : name}
            </Text>
            <SaveStatus state={state} isOpen={isOpen} />
          </>
        }
      >
        {actions}
      </ActionBar>
    </>
  );
}
