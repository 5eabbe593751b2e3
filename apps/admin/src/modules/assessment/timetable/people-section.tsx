import { ActionIcon, Button, Group, Paper } from '@mantine/core';
import { IconCalendar, IconPencil } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type Column, Rows } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import { PersonDialog } from './person-dialog.tsx';
import { figuresOf, namesOf, type Person, type Schedule } from './schedule.ts';
import { SheetDialog } from './sheets.tsx';
import { useTexts } from './texts.ts';
import { useWords } from './use-words.ts';

const PAGE = 50;
const NONE = '–';

interface PeopleProps {
  schedule: Schedule;
  kind: 'assessors' | 'candidates';
  canEdit: boolean;
}

export function PeopleSection({ schedule, kind, canEdit }: PeopleProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const words = useWords(schedule);
  const [shown, setShown] = useState(PAGE);
  const people: Person[] = schedule[kind];
  const isPlanned = schedule.entries.length > 0;
  const lastDay = schedule.venue.days.at(-1);
  if (people.length === 0) return null;

  function absencesOf(person: Person): string {
    const leavesEarly = 'leavesAt' in person && person.leavesAt < `${lastDay?.date}T${lastDay?.end}`;
    const ending = leavesEarly ? [t('assignmentEnds', { from: words.moment(person.leavesAt) })] : [];
    return [...person.absences.map(words.absence), ...ending].join('; ') || NONE;
  }
  const knows: Column<Person> = {
    header: t('knows'),
    cell: (person) => ('knows' in person && namesOf(schedule, ...person.knows)) || NONE,
  };
  const figures: Record<typeof kind, Column<Person>[]> = {
    assessors: [{ header: t('observes'), cell: ({ id }) => words.duration(figuresOf(schedule, id).busy) }],
    candidates: [
      { header: t('seenByHeader'), cell: ({ id }) => figuresOf(schedule, id).seenBy },
      { header: t('waits'), cell: ({ id }) => words.duration(figuresOf(schedule, id).waiting) },
    ],
  };
  return (
    <Section title={t(kind)}>
      <Paper withBorder radius="md">
        <Rows
          label={t(kind)}
          items={people.slice(0, shown)}
          rowKey={({ id }) => id}
          columns={[
            { header: common('name'), width: '25%', cell: ({ name }) => name },
            { header: t('away'), width: '25%', cell: absencesOf },
            ...(kind === 'assessors' ? [knows] : []),
            ...(isPlanned ? figures[kind] : []),
          ]}
          rowActions={(person) => (
            <Group gap={0} wrap="nowrap" justify="flex-end">
              {isPlanned && (
                <ActionIcon
                  size={32}
                  title={t('timetableOf', person)}
                  aria-label={t('timetableOf', person)}
                  onClick={() => openDialog(<SheetDialog schedule={schedule} person={person} />)}
                >
                  <IconCalendar size={16} />
                </ActionIcon>
              )}
              {canEdit && (
                <ActionIcon
                  size={32}
                  title={common('edit')}
                  aria-label={t('editNamed', person)}
                  onClick={() => openDialog(<PersonDialog schedule={schedule} person={person} />)}
                >
                  <IconPencil size={16} />
                </ActionIcon>
              )}
            </Group>
          )}
        />
      </Paper>
      {people.length > shown && (
        <Button variant="default" mx="auto" onClick={() => setShown(shown + PAGE)}>
          {common('loadMore')}
        </Button>
      )}
    </Section>
  );
}
