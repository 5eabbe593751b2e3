import type { Entry } from '@postern/contract/timetable';
import { candidateSpan, type Span, sittingSpan, toMinutes } from '@postern/contract/timetable-time';
import { IconAlertTriangle, IconPinFilled } from '@tabler/icons-react';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import classes from './board.module.css';
import { exerciseOf, namesOf, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';
import type { View } from './use-drag.ts';
import type { Words } from './use-words.ts';

// No red, which is for clashes.
const HUES = [268, 165, 75, 315, 225, 120, 195, 290, 95, 245, 145, 340];

export function placeIn(hours: Span, { from, until }: Span): CSSProperties {
  const percent = (minutes: number): string => `${(100 * minutes) / (hours.until - hours.from)}%`;
  return { top: percent(from - hours.from), height: percent(until - from) };
}

interface BlockProps extends Pick<ComponentProps<'button'>, 'onClick' | 'onPointerDown'> {
  schedule: Schedule;
  words: Words;
  entry: Entry;
  view: View;
  hours: Span;
  clashes: string[];
  /** How many earlier sittings of the lane it lies on. */
  depth: number;
  isMoving: boolean;
}

export function Block({
  schedule,
  words,
  entry,
  view,
  hours,
  clashes,
  depth,
  isMoving,
  ...handlers
}: BlockProps): ReactNode {
  const t = useTexts();
  const exercise = exerciseOf(schedule, entry);
  if (!exercise) return null;
  const start = toMinutes(entry.start);
  const candidates = namesOf(schedule, ...entry.candidateIds);
  const assessors = namesOf(schedule, ...entry.assessorIds);
  const room = namesOf(schedule, entry.roomId);
  const details = {
    candidates: [room, assessors],
    assessors: [candidates, room],
    rooms: [candidates, assessors],
  };
  const label = [words.sitting(entry), room, assessors, entry.isPinned && t('pinned'), ...clashes].filter(
    Boolean,
  );
  const look = { '--hue': HUES[schedule.exercises.indexOf(exercise) % HUES.length], '--depth': depth };
  return (
    <>
      {view === 'candidates' && exercise.preparationMinutes > 0 && (
        <div
          className={classes.preparation}
          style={{ ...look, ...placeIn(hours, { ...candidateSpan(exercise, start), until: start }) }}
        >
          {exercise.preparationMinutes >= 10 && t('preparation')}
        </div>
      )}
      <button
        type="button"
        className={classes.block}
        style={{ ...look, ...placeIn(hours, sittingSpan(exercise, start)) }}
        title={label.join('\n')}
        aria-label={label.join(' · ')}
        data-clash={clashes.length > 0 || undefined}
        data-moving={isMoving || undefined}
        data-short={exercise.minutes < 30 || undefined}
        disabled={!handlers.onClick}
        {...handlers}
      >
        <span className={classes.heading}>
          {clashes.length > 0 && <IconAlertTriangle size={12} />}
          {entry.isPinned && <IconPinFilled size={12} />}
          <b>{exercise.name}</b>
          <time>{entry.start.slice(11)}</time>
        </span>
        <span className={classes.details}>
          {details[view].filter(Boolean).map((detail) => (
            <span key={detail}>{detail}</span>
          ))}
        </span>
      </button>
    </>
  );
}
