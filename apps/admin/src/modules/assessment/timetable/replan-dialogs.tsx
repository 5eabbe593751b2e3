import { NativeSelect, Radio, Stack, Text, TextInput } from '@mantine/core';
import { localTime } from '@postern/contract/timetable';
import { entriesThatStay } from '@postern/contract/timetable-clashes';
import { takesPart } from '@postern/contract/timetable-time';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { useSeen } from '../../../kit/use-seen.ts';
import { trpc } from '../../../lib/trpc.ts';
import { earliestChange, type Person, reloadSchedule, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';

const from = z.string().min(1).pipe(localTime);

export function ReplanDialog({ schedule: opened }: { schedule: Schedule }): ReactNode {
  const t = useTexts();
  const { shown: schedule, renew } = useSeen(opened, () => reloadSchedule(opened.engagementId));
  const { engagementId, version } = schedule;
  const propose = trpc.timetable.propose.useMutation();
  const form = useZodForm(z.union([z.object({ extent: z.literal('all') }), z.object({ from })]), {
    extent: 'rest',
    from: earliestChange(schedule),
  });
  const start = form.values.extent === 'rest' ? form.values.from : undefined;
  const isComplete = start === undefined || localTime.safeParse(start).success;
  return (
    <FormDialog
      title={t('replan')}
      form={form}
      disposable
      disabled={!isComplete}
      submitLabel={t('replan')}
      onSubmit={() => propose.mutateAsync({ engagementId, version, from: start }).catch(renew)}
    >
      <Radio.Group aria-label={t('replan')} {...form.getInputProps('extent')}>
        <Stack gap="sm">
          <Radio value="rest" label={t('replanRest')} description={t('replanRestHint')} />
          <Radio value="all" label={t('replanAll')} description={t('replanAllHint')} />
        </Stack>
      </Radio.Group>
      {start !== undefined && (
        <TextInput type="datetime-local" label={t('replanFrom')} {...form.getInputProps('from')} />
      )}
      {isComplete && (
        <Text c="dimmed">
          {t('staying', { kept: entriesThatStay(schedule, start).length, total: schedule.entries.length })}
        </Text>
      )}
    </FormDialog>
  );
}

export function DropOutDialog({ schedule }: { schedule: Schedule }): ReactNode {
  const t = useTexts();
  const { engagementId } = schedule;
  const savePerson = trpc.timetable.savePerson.useMutation();
  const propose = trpc.timetable.propose.useMutation();
  const form = useZodForm(z.object({ personId: z.string().min(1), from }), {
    personId: '',
    from: earliestChange(schedule),
  });
  async function submit({ personId, from }: typeof form.values): Promise<void> {
    const { candidates, assessors, version } = (await reloadSchedule(engagementId)) ?? schedule;
    const { absences = [] } = [...candidates, ...assessors].find(({ id }) => id === personId) ?? {};
    const earlier = absences.filter((absence) => (absence.from ?? '') < from);
    await savePerson.mutateAsync({
      engagementId,
      version,
      personId,
      absences: [...earlier, { from, until: null }],
    });
    await propose.mutateAsync({ engagementId, from });
  }
  const group = (name: 'assessors' | 'candidates') => ({
    group: t(name),
    items: schedule[name].filter(takesPart).map(({ id, name }: Person) => ({ value: id, label: name })),
  });
  return (
    <FormDialog
      title={t('dropsOut')}
      description={t('dropsOutHint')}
      form={form}
      disposable
      submitLabel={t('replanRest')}
      onSubmit={submit}
    >
      <NativeSelect
        label={t('who')}
        data-autofocus
        data={[{ value: '', label: t('choose') }, group('assessors'), group('candidates')]}
        {...form.getInputProps('personId')}
      />
      <TextInput type="datetime-local" label={t('goneFrom')} {...form.getInputProps('from')} />
    </FormDialog>
  );
}

export function ClearDialog({
  schedule: { engagementId, version, entries },
}: {
  schedule: Schedule;
}): ReactNode {
  const t = useTexts();
  const clear = trpc.timetable.clear.useMutation();
  return (
    <ConfirmDialog
      danger
      title={t('clear')}
      description={t('clearKeeps')}
      effects={[{ text: t('clearSittings', { count: entries.length }) }, { text: t('clearAccess') }]}
      confirmLabel={t('clear')}
      onConfirm={() => clear.mutateAsync({ engagementId, version })}
    />
  );
}
