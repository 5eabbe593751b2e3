import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { type Entry, localTime } from '@postern/contract/timetable';
import { clashFinder } from '@postern/contract/timetable-clashes';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { useEditForm } from '../../../kit/edit-form.ts';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Status } from '../../../kit/status.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { PeoplePicker } from './fields.tsx';
import { exerciseOf, namesOf, reloadSchedule, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';
import { useWords } from './use-words.ts';

type Values = Omit<Entry, 'id' | 'start'> & { date: string; time: string };

const schema = z.object({
  time: z.string().min(1),
  roomId: z.string().min(1),
  candidateIds: z.array(z.string()).min(1, { error: () => useTexts.translate('chooseCandidate') }),
});

function toSitting({ date, time, ...rest }: Values): Omit<Entry, 'id'> {
  return { ...rest, start: `${date}T${time}` };
}

function blankEntry({ exercises, venue: { days, rooms } }: Schedule): Entry {
  return {
    ...{ id: '', exerciseId: exercises[0]?.id ?? '', start: `${days[0]?.date}T${days[0]?.start}` },
    ...{ roomId: rooms[0]?.id ?? '', candidateIds: [], assessorIds: [], isPinned: true },
  };
}

function Clashes({ schedule, entry }: { schedule: Schedule; entry: Entry }): ReactNode {
  const t = useTexts();
  const words = useWords(schedule);
  if (!localTime.safeParse(entry.start).success || entry.candidateIds.length === 0) return null;
  const clashes = clashFinder(schedule)(entry).map((clash) => words.clash(entry, clash));
  if (clashes.length === 0) return <Status tone="good">{t('noClashes')}</Status>;
  return (
    <Notice tone="warning">
      {clashes.map((clash) => (
        <Text key={clash}>{clash}</Text>
      ))}
    </Notice>
  );
}

function RemoveEntryDialog({ schedule, entry }: { schedule: Schedule; entry: Entry }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const sitting = useWords(schedule).sitting(entry);
  const remove = trpc.timetable.removeEntry.useMutation();
  return (
    <ConfirmDialog
      danger
      title={t('removeSitting')}
      description={t('removeSittingBody', { sitting })}
      effects={schedule.entries.length === 1 ? [{ text: t('clearAccess') }] : []}
      confirmLabel={common('remove')}
      onConfirm={() => remove.mutateAsync({ engagementId: schedule.engagementId, entryId: entry.id })}
    />
  );
}

/** Without an entry, it adds one. */
export function EntryDialog({ schedule: opened, entry }: { schedule: Schedule; entry?: Entry }): ReactNode {
  const t = useTexts();
  const { engagementId } = opened;
  // Clashes are those with the timetable as it is, which a colleague may be changing.
  const live = trpc.timetable.get.useQuery({ engagementId }).data;
  const schedule = live?.venue ? { ...live, engagementId, venue: live.venue } : opened;
  const words = useWords(schedule);
  const save = trpc.timetable.saveEntry.useMutation();
  const edit = useEditForm({
    schema,
    saved: opened,
    valuesOf(saved): Values {
      const {
        id: _id,
        start,
        ...rest
      } = saved.entries.find(({ id }) => id === entry?.id) ?? entry ?? blankEntry(opened);
      const roomId = namesOf(saved, rest.roomId) && rest.roomId;
      return { ...rest, roomId, date: start.slice(0, 10), time: start.slice(11) };
    },
    labels: {
      exerciseId: {
        label: t('exercise'),
        show: (exerciseId) => exerciseOf(schedule, { exerciseId })?.name ?? '',
      },
      date: { label: t('day'), show: words.day },
      time: t('start'),
      roomId: { label: t('room'), show: (id) => namesOf(schedule, id) },
      candidateIds: { label: t('candidates'), show: (ids) => namesOf(schedule, ...ids) },
      assessorIds: { label: t('assessors'), show: (ids) => namesOf(schedule, ...ids) },
      isPinned: t('pinned'),
    },
    save: ({ version }, values) =>
      save.mutateAsync({ ...toSitting(values), engagementId, version, entryId: entry?.id }),
    reload: () => reloadSchedule(engagementId),
  });
  const { form } = edit;
  const { values } = form;
  const options = (all: { id: string; name: string }[]) =>
    all.map(({ id, name }) => ({ value: id, label: name }));
  const dates = new Set([...schedule.venue.days.map(({ date }) => date), values.date]);
  const noRoom = values.roomId ? [] : [{ value: '', label: t('choose') }];
  /** What is changed by hand is pinned, which the user sees and can undo. */
  function field(name: keyof Values): ReturnType<typeof form.getInputProps> {
    const props = form.getInputProps(name);
    function onChange(change: unknown): void {
      props.onChange(change);
      form.setFieldValue('isPinned', true);
    }
    return { ...props, onChange };
  }
  return (
    <FormDialog title={t(entry ? 'sitting' : 'addSitting')} size={560} {...edit}>
      {entry && schedule.ratedIds.includes(entry.id) && <Notice>{t('alreadyRated')}</Notice>}
      <SimpleGrid cols={2}>
        <NativeSelect label={t('exercise')} data={options(schedule.exercises)} {...field('exerciseId')} />
        <NativeSelect
          label={t('room')}
          data={[...noRoom, ...options(schedule.venue.rooms)]}
          {...field('roomId')}
        />
        <NativeSelect
          label={t('day')}
          data={[...dates].map((value) => ({ value, label: words.day(value) }))}
          {...field('date')}
        />
        <TextInput type="time" step={300} label={t('start')} data-autofocus {...field('time')} />
      </SimpleGrid>
      <PeoplePicker label={t('candidates')} people={schedule.candidates} {...field('candidateIds')} />
      <PeoplePicker label={t('assessors')} people={schedule.assessors} {...field('assessorIds')} />
      <div aria-live="polite">
        <Clashes schedule={schedule} entry={{ ...toSitting(values), id: entry?.id ?? '' }} />
      </div>
      <Group justify="space-between" gap="xs">
        <Checkbox label={t('pin')} {...form.getInputProps('isPinned', { type: 'checkbox' })} />
        {entry && (
          <Button
            variant="subtle"
            color="red"
            size="xs"
            onClick={() => openDialog(<RemoveEntryDialog schedule={schedule} entry={entry} />)}
          >
            {t('removeSitting')}
          </Button>
        )}
      </Group>
    </FormDialog>
  );
}
