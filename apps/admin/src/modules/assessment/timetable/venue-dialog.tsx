import { Checkbox, Group, Input, Paper, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import {
  MAX_BREAKS,
  MAX_DAYS,
  MAX_ROOMS,
  type Timetable,
  type Venue,
  venue,
} from '@postern/contract/timetable';
import { DAY_MINUTES, toLocalTime, toMinutes } from '@postern/contract/timetable-time';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { useEditForm } from '../../../kit/edit-form.ts';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { newKey } from '../../../lib/send-once.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { AddRow, FieldRow, RemoveRow } from './fields.tsx';
import { useTexts } from './texts.ts';

type Day = Venue['days'][number];
type VenueForm = UseFormReturnType<Venue>;

const FIRST_DAY: Day = { date: '', start: '09:00', end: '17:00', breaks: [{ start: '12:30', end: '13:30' }] };
const day = venue.shape.days.element;

/** The contract's rules for days, with messages in the user's language. */
const days = z.custom<Day[]>().superRefine((all, context) => {
  const t = useTexts.translate;
  const refuse = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path });
  function checkHours({ start, end }: Pick<Day, 'start' | 'end'>, ...path: (string | number)[]): void {
    if (!start) refuse(useCommonTexts.translate('required'), ...path, 'start');
    if (end <= start) refuse(t('afterStart'), ...path, 'end');
  }
  for (const [at, { date, breaks, ...hours }] of all.entries()) {
    const [issue] = day.shape.date.safeParse(date).error?.issues ?? [];
    if (issue) refuse(issue.message, at, 'date');
    else if (all.findIndex((other) => other.date === date) < at) refuse(t('dayTwice'), at, 'date');
    checkHours(hours, at);
    for (const [place, pause] of breaks.entries()) {
      checkHours(pause, at, 'breaks', place);
      if (pause.end <= hours.start || pause.start >= hours.end)
        refuse(t('outsideDay'), at, 'breaks', place, 'start');
    }
  }
});
const schema = venue.extend({ days });

function newRoom(number: number): Venue['rooms'][number] {
  return { id: newKey(), name: useTexts.translate('roomNumber', { number }), fitsGroup: number === 1 };
}

function dayAfter(last: Day): Day {
  const minutes = toMinutes(`${last.date}T00:00`) + DAY_MINUTES;
  return { ...structuredClone(last), date: Number.isNaN(minutes) ? '' : toLocalTime(minutes).slice(0, 10) };
}

function DayFields({ form, at, breaks }: { form: VenueForm; at: number; breaks: Day['breaks'] }): ReactNode {
  const t = useTexts();
  const name = t('dayNumber', { number: at + 1 });
  const hours = (path: string): ReactNode => (
    <>
      <TextInput type="time" aria-label={t('from')} {...form.getInputProps(`${path}.start`)} />
      <TextInput type="time" aria-label={t('until')} {...form.getInputProps(`${path}.end`)} />
    </>
  );
  return (
    <Paper withBorder p="xs">
      <Stack gap={6}>
        <FieldRow name={name}>
          <TextInput
            type="date"
            aria-label={t('date')}
            data-autofocus
            {...form.getInputProps(`days.${at}.date`)}
          />
          {hours(`days.${at}`)}
          <RemoveRow
            name={name}
            disabled={form.values.days.length === 1}
            onClick={() => form.removeListItem('days', at)}
          />
        </FieldRow>
        {[...breaks.keys()].map((place) => {
          const breakName = `${name}, ${t('breakNumber', { number: place + 1 })}`;
          return (
            <FieldRow key={place} name={breakName}>
              <Text c="dimmed" py={7} pl="sm">
                {t('break')}
              </Text>
              {hours(`days.${at}.breaks.${place}`)}
              <RemoveRow name={breakName} onClick={() => form.removeListItem(`days.${at}.breaks`, place)} />
            </FieldRow>
          );
        })}
        <AddRow
          disabled={breaks.length >= MAX_BREAKS}
          onClick={() => form.insertListItem(`days.${at}.breaks`, { start: '15:00', end: '15:15' })}
        >
          {t('addBreak')}
        </AddRow>
      </Stack>
    </Paper>
  );
}

function RoomFields({ form }: { form: VenueForm }): ReactNode {
  const t = useTexts();
  const { rooms } = form.values;
  return (
    <Stack gap={6}>
      <Input.Label labelElement="div">{t('rooms')}</Input.Label>
      {rooms.map(({ id, name }, at) => (
        <Group key={id} gap="xs" wrap="nowrap" align="flex-start">
          <TextInput
            flex={1}
            aria-label={t('roomNumber', { number: at + 1 })}
            {...form.getInputProps(`rooms.${at}.name`)}
          />
          <Checkbox
            mt={8}
            label={t('fitsGroup')}
            {...form.getInputProps(`rooms.${at}.fitsGroup`, { type: 'checkbox' })}
          />
          <RemoveRow
            name={name}
            disabled={rooms.length === 1}
            onClick={() => form.removeListItem('rooms', at)}
          />
        </Group>
      ))}
      <AddRow
        disabled={rooms.length >= MAX_ROOMS}
        onClick={() => form.insertListItem('rooms', newRoom(rooms.length + 1))}
      >
        {t('addRoom')}
      </AddRow>
    </Stack>
  );
}

export function VenueDialog({
  engagementId,
  timetable,
}: {
  engagementId: string;
  timetable: Timetable;
}): ReactNode {
  const t = useTexts();
  const save = trpc.timetable.saveVenue.useMutation();
  const [blank] = useState<Venue>(() => ({
    days: [FIRST_DAY],
    rooms: [1, 2, 3].map(newRoom),
    preparationRoom: '',
    changeoverMinutes: 5,
  }));
  const showDay = ({ date, start, end, breaks }: Day): string =>
    [`${date} ${start}–${end}`, ...breaks.map((pause) => `${t('break')} ${pause.start}–${pause.end}`)].join(
      ', ',
    );
  const edit = useEditForm({
    schema,
    saved: timetable,
    valuesOf: (saved): Venue => saved.venue ?? blank,
    labels: {
      days: { label: t('days'), show: (all) => all.map(showDay).join('; ') },
      rooms: { label: t('rooms'), show: (all) => all.map(({ name }) => name).join(', ') },
      preparationRoom: t('preparationRoom'),
      changeoverMinutes: { label: t('changeover'), show: String },
    },
    hasIndependentFields: true,
    save: ({ version }, values) => save.mutateAsync({ ...values, engagementId, version }),
    reload: () => trpcClient.timetable.get.query({ engagementId }),
  });
  const { form } = edit;
  const all = form.values.days;
  return (
    <FormDialog
      title={t('venue')}
      description={timetable.entries.length > 0 && t('moveAlong')}
      size={580}
      {...edit}
    >
      <Stack gap={6}>
        <Input.Wrapper label={t('days')} labelElement="div" description={t('daysHint', timetable)} />
        {[...all.entries()].map(([at, { breaks }]) => (
          <DayFields key={at} form={form} at={at} breaks={breaks} />
        ))}
        <AddRow
          disabled={all.length >= MAX_DAYS}
          onClick={() => form.insertListItem('days', dayAfter(all.at(-1) ?? FIRST_DAY))}
        >
          {t('addDay')}
        </AddRow>
      </Stack>
      <RoomFields form={form} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label={t('preparationRoom')}
          description={t('preparationRoomHint')}
          {...form.getInputProps('preparationRoom')}
        />
        <NumberField
          label={t('changeover')}
          description={t('changeoverHint')}
          {...form.getInputProps('changeoverMinutes')}
        />
      </SimpleGrid>
    </FormDialog>
  );
}
