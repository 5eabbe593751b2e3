import { Paper, Table, Text } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { planIn } from '@postern/contract/plan-language';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useLanguage } from '../../../lib/i18n.ts';
import { describeTiming } from './describe-timing.ts';
import { hasTiming } from './plan-values.ts';
import { useTexts } from './texts.ts';

function Matrix({ plan: { competencies, exercises, cells } }: { plan: Plan }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const showsProfile = competencies.some(({ weight, target }) => weight !== 1 || target !== null);
  const profile = showsProfile ? (['weight', 'target'] as const) : [];
  return (
    <Paper withBorder radius="md" style={{ overflowX: 'auto' }} tabIndex={0}>
      <Table aria-label={t('matrix')} horizontalSpacing="md" verticalSpacing="xs">
        <Table.Thead>
          <Table.Tr>
            <Table.Th fw={500}>{t('competencyHeader')}</Table.Th>
            {exercises.map(({ id, name }) => (
              <Table.Th key={id} fw={500} ta="center">
                {name}
              </Table.Th>
            ))}
            {profile.map((field) => (
              <Table.Th key={field} fw={500} ta="right">
                {t(field)}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {competencies.map(({ id, name, description, indicators, ...figures }) => (
            <Table.Tr key={id}>
              <Table.Th scope="row" fw={500} miw={150} maw={420}>
                {name}
                <Detail>{description}</Detail>
                {indicators.length > 0 && (
                  <Detail>{t('indicators', { list: indicators.map(({ text }) => text).join(' · ') })}</Detail>
                )}
              </Table.Th>
              {exercises.map((exercise) => (
                <Table.Td key={exercise.id} ta="center" c="brand">
                  {cells.some((cell) => cell.competencyId === id && cell.exerciseId === exercise.id) && (
                    <IconCheck size={18} role="img" aria-label={t('rated')} />
                  )}
                </Table.Td>
              ))}
              {profile.map((field) => (
                <Table.Td key={field} ta="right">
                  {figures[field] === null ? '–' : format.number(figures[field])}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

function Exercises({ exercises }: Pick<Plan, 'exercises'>): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('exercises')}>
      <Paper withBorder radius="md">
        <Table aria-label={t('exercises')} horizontalSpacing="md" verticalSpacing="xs">
          <Table.Tbody>
            {exercises.map((exercise) => (
              <Table.Tr key={exercise.id}>
                <Table.Th scope="row" fw={500} w="30%">
                  {exercise.name}
                </Table.Th>
                <Table.Td style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                  {describeTiming(exercise)}
                  <Detail>{exercise.instructions}</Detail>
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Paper>
    </Section>
  );
}

export function PlanView({ plan: written, actions }: { plan: Plan; actions: ReactNode }): ReactNode {
  const t = useTexts();
  const plan = planIn(written, useLanguage());
  return (
    <>
      <Section title={t('matrix')} actions={actions}>
        <Matrix plan={plan} />
      </Section>
      {plan.exercises.some(hasTiming) && <Exercises exercises={plan.exercises} />}
      <Section title={t('scale')} description={`${t('scaleHint')} ${plan.step === 1 ? '' : t('halfPoints')}`}>
        <Paper withBorder radius="md">
          <Table aria-label={t('scale')} horizontalSpacing="md" verticalSpacing="xs">
            <Table.Tbody>
              {plan.scale.map(({ value, label, description }) => (
                <Table.Tr key={value}>
                  <Table.Th scope="row" fw={500} w="30%">
                    {value} · {label}
                  </Table.Th>
                  <Table.Td>
                    <Text c="dimmed">{description}</Text>
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        </Paper>
      </Section>
    </>
  );
}
