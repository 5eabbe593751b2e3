import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { AuditChoices } from '@postern/contract/audit';
import type { ChangeEvent, ReactNode } from 'react';
import { useTexts } from './texts.ts';
import type { AuditFilterState } from './use-audit-filter.ts';

interface Props {
  filter: AuditFilterState;
  choices: AuditChoices | undefined;
}

export function AuditFilters({ filter, choices }: Props): ReactNode {
  const t = useTexts();
  const field = (name: 'actorId' | 'action' | 'from' | 'to'): object => ({
    value: filter.input[name] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => filter.choose({ [name]: target.value }),
  });
  const actors = [{ value: '', label: t('anyone') }, ...(choices?.actors ?? [])];
  const actions = [{ value: '', label: t('anything') }, ...(choices?.actions ?? [])];
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs" verticalSpacing="xs" mb="sm">
      <NativeSelect label={t('actor')} data={actors} {...field('actorId')} />
      <NativeSelect label={t('action')} data={actions} {...field('action')} />
      <TextInput label={t('from')} type="date" max="9999-12-31" {...field('from')} />
      <TextInput label={t('to')} type="date" max="9999-12-31" {...field('to')} />
    </SimpleGrid>
  );
}
