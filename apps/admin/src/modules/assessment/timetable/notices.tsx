import { Anchor, Button, Group, Paper, Progress, Text } from '@mantine/core';
import type { Entry, Outcome, Remedy } from '@postern/contract/timetable';
import { clashFinder, missingEntries } from '@postern/contract/timetable-clashes';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { Status } from '../../../kit/status.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useProblemTexts } from './problem-texts.ts';
import { exerciseOf, figuresOf, namesOf, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';
import { useWords } from './use-words.ts';

const MOST_LISTED = 5;

export function Working({ schedule, canStop }: { schedule: Schedule; canStop: boolean }): ReactNode {
  const t = useTexts();
  const stop = trpc.timetable.stop.useMutation({ onError: toastError });
  return (
    <Paper withBorder radius="md" p="sm">
      <Group justify="space-between" mb="xs" gap="xs">
        <Text role="status">
          <b>{t('working')}.</b> {t('workingHint')}
        </Text>
        {canStop && (
          <Button
            variant="default"
            size="xs"
            onClick={() => stop.mutate({ engagementId: schedule.engagementId })}
          >
            {t('stop')}
          </Button>
        )}
      </Group>
      <Progress
        aria-label={t('working')}
        value={Math.max(3, schedule.progress ?? 0)}
        animated
        transitionDuration={400}
      />
    </Paper>
  );
}

function describeRemedy({ venue }: Schedule, { kind, more }: Remedy): string {
  const t = useProblemTexts.translate;
  const nth = t('nths').split(' ')[venue.rooms.length - 1];
  return kind === 'rooms' && more === 1 && nth ? t('nthRoom', { nth }) : t(kind, { count: more });
}

function describeOutcome(schedule: Schedule, outcome: Exclude<Outcome, { kind: 'proposed' }>): string {
  const t = useProblemTexts.translate;
  if (outcome.kind === 'lacking') {
    const remedies = outcome.remedies.map((remedy) => describeRemedy(schedule, remedy)).join(t('or'));
    return t(remedies ? 'lacking' : 'hopeless', { remedies });
  }
  if (!('exerciseId' in outcome)) return t(outcome.kind);
  const { name = '', minutes = 0, preparationMinutes = 0 } = exerciseOf(schedule, outcome) ?? {};
  if (outcome.kind === 'too_long')
    return t('too_long', { exercise: name, minutes: minutes + preparationMinutes });
  const candidates = namesOf(schedule, ...outcome.candidateIds);
  return t('unobservable', { exercise: name, candidates, count: outcome.more });
}

export function OutcomeNotice({ schedule }: { schedule: Schedule }): ReactNode {
  const t = useProblemTexts();
  const { outcome, entries } = schedule;
  if (!outcome || outcome.kind === 'proposed') return null;
  return (
    <Notice tone="bad">
      {describeOutcome(schedule, outcome)} {entries.length > 0 && t('unchanged')}
    </Notice>
  );
}

function ShortList({ title, lines }: { title: string; lines: ReactNode[] }): ReactNode {
  const common = useCommonTexts();
  return (
    lines.length > 0 && (
      <Notice tone="warning">
        <Text fw={600}>{title}</Text>
        {lines.slice(0, MOST_LISTED)}
        {lines.length > MOST_LISTED && (
          <Text>{common('andMore', { count: lines.length - MOST_LISTED })}</Text>
        )}
      </Notice>
    )
  );
}

/** Candidates who have said on their page that they cannot come, and whom the timetable still counts on. */
export function Cancellations({ schedule: { engagementId, candidates } }: { schedule: Schedule }): ReactNode {
  const t = useProblemTexts();
  const asked = { subjectType: 'engagement', subjectId: engagementId } as const;
  const replies = trpc.briefing.replies.useQuery(asked).data?.items ?? [];
  const lines = candidates
    .filter(({ absences }) => absences.every(({ until }) => until !== null))
    .filter(({ id }) => replies.some((reply) => reply.id === id && reply.attendance?.attends === false))
    .map(({ id, name }) => <Text key={id}>{name}</Text>);
  return <ShortList title={t('cancelled')} lines={lines} />;
}

/** What is wrong with the timetable, or else how good it is. */
export function Findings({
  schedule,
  onOpen,
}: {
  schedule: Schedule;
  onOpen?: (entry: Entry) => void;
}): ReactNode {
  const t = useTexts();
  const problem = useProblemTexts();
  const words = useWords(schedule);
  const clashesOf = clashFinder(schedule);
  const clashing = schedule.entries.flatMap((entry) => {
    const clashes = clashesOf(entry).map((clash) => words.clash(entry, clash));
    if (clashes.length === 0) return [];
    const name = words.sitting(entry);
    const opener = onOpen && (
      <Anchor component="button" c="inherit" ta="left" underline="always" onClick={() => onOpen(entry)}>
        {name}
      </Anchor>
    );
    return (
      <Text key={entry.id}>
        {opener ?? name}: {clashes.join(' ')}
      </Text>
    );
  });
  const missing = missingEntries(schedule);
  const gaps = schedule.candidates.flatMap(({ id, name }) => {
    const exercises = missing
      .filter(({ candidateId }) => candidateId === id)
      .map((gap) => exerciseOf(schedule, gap)?.name);
    return exercises.length > 0 ? <Text key={id}>{`${name}: ${exercises.join(', ')}`}</Text> : [];
  });
  if (clashing.length + gaps.length > 0) {
    return (
      <>
        <ShortList title={problem('clashing', { count: clashing.length })} lines={clashing} />
        <ShortList title={problem('missing')} lines={gaps} />
      </>
    );
  }
  const figures = schedule.candidates.map(({ id }) => figuresOf(schedule, id)).filter(({ busy }) => busy > 0);
  const waiting = figures.reduce((total, own) => total + own.waiting, 0) / Math.max(1, figures.length);
  return (
    <Group gap="xs">
      <Status tone="good">{t('noClashes')}</Status>
      <Text c="dimmed">
        {t('seenBy', { count: Math.min(...figures.map(({ seenBy }) => seenBy)) })} ·{' '}
        {t('meanWait', { time: words.duration(Math.round(waiting)) })}
      </Text>
    </Group>
  );
}
