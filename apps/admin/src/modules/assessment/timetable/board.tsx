import { Box, Group, Paper, SegmentedControl, Text } from '@mantine/core';
import type { Entry } from '@postern/contract/timetable';
import { clashFinder } from '@postern/contract/timetable-clashes';
import {
  awaySpans,
  candidateSpan,
  DAY_MINUTES,
  hoursOn,
  overlap,
  type Span,
  sittingSpan,
  takesPart,
  toMinutes,
} from '@postern/contract/timetable-time';
import { type ReactNode, useState } from 'react';
import { Block, placeIn } from './block.tsx';
import classes from './board.module.css';
import { exerciseOf, involves, localNow, type Person, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';
import { useDrag, type View } from './use-drag.ts';
import { clockOf, useWords } from './use-words.ts';

const VIEWS: View[] = ['candidates', 'assessors', 'rooms'];
const HALF_HOUR = 30;

type Lane = Person | { id: string; name: string };

function spanOf(schedule: Schedule, entry: Entry, measure: typeof sittingSpan = sittingSpan): Span {
  const exercise = exerciseOf(schedule, entry);
  const start = toMinutes(entry.start);
  return exercise ? measure(exercise, start) : { from: start, until: start };
}

/** The day's hours and whatever has been put outside them, in whole half hours. */
function hoursShown(schedule: Schedule, date: string, entries: Entry[]): Span {
  const spans = [
    ...schedule.venue.days.filter((day) => day.date === date).map((day) => hoursOn(date, day)),
    ...entries.map((entry) => spanOf(schedule, entry, candidateSpan)),
  ];
  const midnight = toMinutes(`${date}T00:00`);
  const from = Math.floor(Math.min(...spans.map((span) => span.from)) / HALF_HOUR) * HALF_HOUR;
  const until = Math.ceil(Math.max(...spans.map((span) => span.until)) / HALF_HOUR) * HALF_HOUR;
  return { from: Math.max(midnight, from), until: Math.min(midnight + DAY_MINUTES, until) };
}

function lanesOf(schedule: Schedule, view: View, entries: Entry[]): Lane[] {
  if (view === 'rooms') return schedule.venue.rooms;
  const isBusy = ({ id }: Person): boolean => entries.some((entry) => involves(entry, id));
  if (view === 'candidates') return schedule.candidates.filter(isBusy);
  return schedule.assessors.filter((assessor) => takesPart(assessor) || isBusy(assessor));
}

function Closed({ hours, span, children }: { hours: Span; span: Span; children?: ReactNode }): ReactNode {
  const shown = { from: Math.max(hours.from, span.from), until: Math.min(hours.until, span.until) };
  return (
    overlap(hours, span) && (
      <div className={classes.closed} style={placeIn(hours, shown)}>
        {children}
      </div>
    )
  );
}

interface BoardProps {
  schedule: Schedule;
  /** Left out, nothing can be changed. */
  onOpen?: (entry: Entry) => void;
  onOpenPerson(person: Person): void;
}

export function Board({ schedule, onOpen, onOpenPerson }: BoardProps): ReactNode {
  const t = useTexts();
  const words = useWords(schedule);
  const drag = useDrag(schedule);
  const [view, setView] = useState<View>('candidates');
  const [chosenDate, setDate] = useState(() => localNow(schedule.timeZone).slice(0, 10));
  const { days } = schedule.venue;
  const planned = schedule.entries.map(({ start }) => start.slice(0, 10));
  const dates = [...new Set([...days.map((day) => day.date), ...planned])].sort();
  const date = dates.includes(chosenDate) ? chosenDate : (planned[0] ?? '');
  const stored = schedule.entries.filter(({ start }) => start.startsWith(date));
  const hours = hoursShown(schedule, date, stored);
  const lanes = lanesOf(schedule, view, stored);
  const breaks = days.find((day) => day.date === date)?.breaks ?? [];

  const { moved } = drag;
  const entries = schedule.entries.map((entry) => (entry.id === moved?.id ? moved : entry));
  const findClashes = clashFinder({ ...schedule, entries });
  const clashesOf = (entry: Entry): string[] => findClashes(entry).map((clash) => words.clash(entry, clash));
  const ticks = Array.from(
    { length: (hours.until - hours.from) / HALF_HOUR },
    (_, at) => hours.from + at * HALF_HOUR,
  );

  function blocksOf({ id: laneId }: Lane): ReactNode {
    const own = entries.filter((entry) => entry.start.startsWith(date) && involves(entry, laneId));
    return own.map((entry, at) => (
      <Block
        key={entry.id}
        {...{ schedule, words, entry, view, hours }}
        clashes={clashesOf(entry)}
        depth={
          own.slice(0, at).filter((other) => overlap(spanOf(schedule, other), spanOf(schedule, entry))).length
        }
        isMoving={entry === moved}
        onClick={onOpen && (() => drag.hasJustEnded() || onOpen(entry))}
        onPointerDown={onOpen && ((event) => drag.begin(event, { entry, laneId, view, hours }))}
      />
    ));
  }

  return (
    <>
      <Group justify="space-between" gap="xs">
        <div className={classes.switch}>
          <SegmentedControl
            aria-label={t('day')}
            value={date}
            onChange={setDate}
            data={dates.map((value) => ({ value, label: words.day(value) }))}
          />
        </div>
        <div className={classes.switch}>
          <SegmentedControl
            aria-label={t('view')}
            value={view}
            onChange={setView}
            data={VIEWS.map((value) => ({ value, label: t(value) }))}
          />
        </div>
      </Group>
      <Paper
        withBorder
        radius="md"
        className={classes.scroller}
        component="section"
        aria-label={words.day(date)}
        tabIndex={0}
      >
        {lanes.length === 0 ? (
          <Text c="dimmed" p="xl" ta="center">
            {t('nothingThatDay')}
          </Text>
        ) : (
          <Box className={classes.board} style={{ '--lanes': lanes.length, '--ticks': ticks.length }}>
            <div className={classes.corner} />
            <div className={classes.axis} aria-hidden>
              {ticks.map((tick) => (
                <span key={tick}>{clockOf(tick)}</span>
              ))}
            </div>
            {lanes.map((lane) => [
              <div key="name" className={classes.name}>
                {'absences' in lane ? (
                  <button type="button" title={t('timetableOf', lane)} onClick={() => onOpenPerson(lane)}>
                    {lane.name}
                  </button>
                ) : (
                  lane.name
                )}
              </div>,
              <div key={lane.id} className={classes.lane} data-lane={lane.id}>
                {breaks.map((pause) => (
                  <Closed key={pause.start + pause.end} hours={hours} span={hoursOn(date, pause)}>
                    {t('break')}
                  </Closed>
                ))}
                {('absences' in lane ? awaySpans(lane) : []).map((span) => (
                  <Closed key={`${span.from} ${span.until}`} hours={hours} span={span}>
                    {t('away')}
                  </Closed>
                ))}
                {blocksOf(lane)}
              </div>,
            ])}
          </Box>
        )}
      </Paper>
      {moved && (
        <div role="status" className={classes.verdict} data-clash={clashesOf(moved).length > 0 || undefined}>
          <b>{words.hours(moved)}</b> {clashesOf(moved).join(' ') || t('noClashes')}
        </div>
      )}
      {onOpen && (
        <Text c="dimmed" size="xs" className={classes.dragHint}>
          {t('dragHint')}
        </Text>
      )}
    </>
  );
}
