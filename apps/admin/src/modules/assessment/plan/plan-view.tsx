import { Button, Paper, Table, Text } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { useTexts } from './texts.ts';

function Matrix({ plan: { competencies, exercises, cells } }: { plan: Plan }): ReactNode {
  const t = useTexts();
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
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {competencies.map(({ id, name, description }) => (
            <Table.Tr key={id}>
              <Table.Th scope="row" fw={500} miw={150} maw={420}>
                {name}
                <Detail>{description}</Detail>
              </Table.Th>
              {exercises.map((exercise) => (
                <Table.Td key={exercise.id} ta="center" c="brand">
                  {cells.some((cell) => cell.competencyId === id && cell.exerciseId === exercise.id) && (
                    <IconCheck size={18} role="img" aria-label={t('rated')} />
                  )}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

export function PlanView({ plan, onEdit }: { plan: Plan; onEdit?: () => void }): ReactNode {
  const t = useTexts();
  return (
    <>
      <Section title={t('matrix')} actions={onEdit && <Button onClick={onEdit}>{t('edit')}</Button>}>
        <Matrix plan={plan} />
      </Section>
      <Section title={t('scale')} description={t('scaleHint')}>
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
