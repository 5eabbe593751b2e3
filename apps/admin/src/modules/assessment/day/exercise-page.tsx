import { Box, Button, Text } from '@mantine/core';
import { IconCheck, IconMapOff } from '@tabler/icons-react';
import { useNavigate, useParams, useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { ButtonLink, TextLink } from '../../../kit/links.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { PageHeader } from '../../../kit/page.tsx';
import { Empty } from '../../../kit/states.tsx';
import classes from './day.module.css';
import type { NotepadMode } from './notepad.tsx';
import { SeatSheet } from './seat-sheet.tsx';
import { SubmitExerciseDialog } from './submit-dialog.tsx';
import { useTexts } from './texts.ts';
import { Timer } from './timer.tsx';
import { exerciseOf, type Seat, savedCellsOf, useDay, useSeats } from './use-day.ts';
import { useTimes } from './use-times.ts';

const ROUTE = '/_app/day/$engagementId/$exerciseId';

function Switcher({
  seats,
  shown,
  onPick,
}: {
  seats: Seat[];
  shown: Seat;
  onPick(seat: Seat): void;
}): ReactNode {
  const t = useTexts();
  return (
    <Box role="group" aria-label={t('candidates')} className={classes.switcher}>
      {seats.map((seat) => (
        <Button
          key={seat.candidate.id}
          h={44}
          flex="none"
          variant={seat === shown ? 'filled' : 'default'}
          aria-pressed={seat === shown}
          rightSection={
            !seat.isOpen &&
            seat.state !== 'unrated' && <IconCheck size={16} role="img" aria-label={t(seat.state)} />
          }
          onClick={() => onPick(seat)}
        >
          {seat.candidate.name}
        </Button>
      ))}
    </Box>
  );
}

export function ExercisePage(): ReactNode {
  const t = useTexts();
  const day = useDay();
  const seatsOf = useSeats();
  const times = useTimes();
  const navigate = useNavigate();
  const { engagementId, exerciseId } = useParams({ from: ROUTE });
  const { candidate: candidateId } = useSearch({ from: ROUTE });
  const [mode, onMode] = useState<NotepadMode>('write');
  const toDay = { to: '/day/$engagementId', params: { engagementId } } as const;
  const backToDay = (
    <ButtonLink {...toDay} variant="default">
      {t('myDay')}
    </ButtonLink>
  );

  const slot = day.slots.find(
    (one) => one.exerciseId === exerciseId && (!candidateId || one.candidateIds.includes(candidateId)),
  );
  const exercise = slot && exerciseOf(day, slot);
  const seats = slot ? seatsOf(slot) : [];
  const seat = seats.find(({ candidate }) => candidate.id === candidateId) ?? seats[0];
  if (!day.plan || !slot || !exercise || !seat)
    return <Empty icon={IconMapOff} title={t('goneTitle')} action={backToDay} />;

  const cells = day.plan.cells.filter((cell) => cell.exerciseId === exerciseId);
  // Without a timetable nothing says who sits together, so each candidate is submitted alone.
  const due = (day.hasTimetable ? seats : [seat]).filter(({ isOpen }) => isOpen);
  const show = ({ candidate }: Seat): void =>
    void navigate({ to: '.', search: { candidate: candidate.id }, replace: true, resetScroll: false });

  function goOn(): void {
    const next = seats.find((other) => other.isOpen && !due.includes(other));
    onMode('write');
    if (next) show(next);
    else void navigate(toDay);
  }
  const submit = (): void => {
    for (const one of due) one.autosave.receive(savedCellsOf(one));
    openDialog(
      <SubmitExerciseDialog exercise={exercise.name} cells={cells} seats={due} onSubmitted={goOn} />,
    );
  };
  const timerId = day.hasTimetable || exercise.kind === 'group' ? slot.id : `${slot.id}.${seat.candidate.id}`;

  return (
    <div data-two-columns>
      <PageHeader
        title={exercise.name}
        description={[times.hours(slot), slot.room].filter(Boolean).join(' · ')}
        parents={[
          <TextLink key="day" c="dimmed" {...toDay}>
            {t('myDay')}
          </TextLink>,
        ]}
      />
      {exercise.instructions && (
        <details open className={classes.instructions}>
          <summary>{t('instructions')}</summary>
          <Text>{exercise.instructions}</Text>
        </details>
      )}
      <div className={classes.toolbar}>
        <Switcher seats={seats} shown={seat} onPick={show} />
        <Timer key={timerId} id={timerId} minutes={exercise.minutes} />
      </div>
      {seat.state === 'unrated' ? (
        <Notice>{t('closed_unrated')}</Notice>
      ) : (
        <SeatSheet
          key={seat.candidate.id}
          seat={seat}
          plan={day.plan}
          cells={cells}
          notepad={{ mode, onMode }}
          actions={due.length > 0 ? <Button onClick={submit}>{t('submit')}</Button> : backToDay}
        />
      )}
    </div>
  );
}
