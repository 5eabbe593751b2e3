import { Paper, Text } from '@mantine/core';
import type { AssessorFigures } from '@postern/contract/wash-up';
import type { ReactNode } from 'react';
import { type Column, Rows } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

const DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const SIGNED = { ...DECIMALS, signDisplay: 'exceptZero' } as const;
const FORMATS = {
  mean: DECIMALS,
  leniency: SIGNED,
  agreement: { style: 'percent' },
  againstResult: SIGNED,
} as const;

/** Shows once a result has been agreed. */
export function FiguresSection({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { data: items = [] } = trpc.washUp.figures.useQuery({ engagementId });
  if (items.length === 0) return null;

  const column = (figure: keyof typeof FORMATS): Column<AssessorFigures> => ({
    header: t(figure),
    cell: ({ [figure]: { value, count } }) => (
      <>
        {value === null ? '–' : format.number(value, FORMATS[figure])}{' '}
        <Text span size="xs" c="dimmed">
          {t('ratings', { count })}
        </Text>
      </>
    ),
  });
  return (
    <Section title={t('figures')} description={t('figuresLead')}>
      <Paper withBorder radius="md">
        <Rows
          label={t('figures')}
          items={items}
          rowKey={({ userId }) => userId}
          columns={[
            { header: common('name'), cell: ({ name }) => name },
            ...(['mean', 'leniency', 'agreement', 'againstResult'] as const).map(column),
          ]}
        />
      </Paper>
    </Section>
  );
}
