import { Checkbox, Group, Input, Stack, TextInput } from '@mantine/core';
import { type Absence, localTime, MAX_DAYS } from '@postern/contract/timetable';
import { takesPart } from '@postern/contract/timetable-time';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useEditForm } from '../../../kit/edit-form.ts';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { AddRow, PeoplePicker, RemoveRow } from './fields.tsx';
import { earliestChange, namesOf, type Person, reloadSchedule, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';
import { useWords } from './use-words.ts';

type TypedAbsence = Record<keyof Absence, string>;
type Values = { knows: string[]; takesNoPart: boolean; absences: TypedAbsence[] };

const bound = localTime.or(z.literal(''));
const schema = z.object({
  absences: z.array(
    z
      .object({ from: bound, until: bound })
      .refine(({ from, until }) => from || until, {
        path: ['from'],
        error: () => useTexts.translate('needsBound'),
      })
      .refine(({ from, until }) => !until || from < until, {
        path: ['until'],
        error: () => useTexts.translate('afterStart'),
      }),
  ),
});

function toAbsence({ from, until }: TypedAbsence): Absence {
  return { from: from || null, until: until || null };
}

export function PersonDialog({ schedule, person }: { schedule: Schedule; person: Person }): ReactNode {
  const t = useTexts();
  const words = useWords(schedule);
  const save = trpc.timetable.savePerson.useMutation();
  const { engagementId } = schedule;
  const edit = useEditForm({
    schema,
    saved: schedule,
    valuesOf({ candidates, assessors }): Values {
      const stored: Person = [...candidates, ...assessors].find(({ id }) => id === person.id) ?? person;
      return {
        knows: 'knows' in stored ? stored.knows : [],
        takesNoPart: !takesPart(stored),
        absences: stored.absences.flatMap(({ from, until }) =>
          from || until ? { from: from ?? '', until: until ?? '' } : [],
        ),
      };
    },
    labels: {
      knows: { label: t('knows'), show: (ids) => namesOf(schedule, ...ids) },
      takesNoPart: t('takesNoPart'),
      absences: { label: t('away'), show: (all) => all.map(toAbsence).map(words.absence).join('; ') },
    },
    hasIndependentFields: true,
    save: ({ version }, { knows, takesNoPart, absences }) =>
      save.mutateAsync({
        ...{ engagementId, version, personId: person.id, knows },
        absences: takesNoPart ? [{ from: null, until: null }] : absences.map(toAbsence),
      }),
    reload: () => reloadSchedule(engagementId),
  });
  const { form } = edit;
  const { absences, takesNoPart } = form.values;
  return (
    <FormDialog title={person.name} size={560} {...edit}>
      {'knows' in person && (
        <PeoplePicker
          label={t('knows')}
          description={t('knowsHint')}
          people={schedule.candidates}
          {...form.getInputProps('knows')}
        />
      )}
      <Stack gap={6}>
        <Input.Wrapper label={t('away')} labelElement="div" description={t('absenceHint')} />
        {[...absences.keys()].map((at) => (
          <Group key={at} gap="xs" align="flex-end">
            <TextInput
              flex="1 1 12rem"
              type="datetime-local"
              label={t('from')}
              {...form.getInputProps(`absences.${at}.from`)}
            />
            <TextInput
              flex="1 1 12rem"
              type="datetime-local"
              label={t('until')}
              {...form.getInputProps(`absences.${at}.until`)}
            />
            <RemoveRow
              name={t('absenceNumber', { number: at + 1 })}
              onClick={() => form.removeListItem('absences', at)}
            />
          </Group>
        ))}
        <AddRow
          disabled={takesNoPart || absences.length >= MAX_DAYS}
          onClick={() => form.insertListItem('absences', { from: earliestChange(schedule), until: '' })}
        >
          {t('addAbsence')}
        </AddRow>
      </Stack>
      <Checkbox
        label={t('takesNoPart')}
        description={t('takesNoPartHint')}
        {...form.getInputProps('takesNoPart', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
