import { Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useHistoryTexts } from './history-texts.ts';

const COLOR = 'var(--mantine-primary-color-filled)';

/** Steps, because a balance stays as it is until the next entry. */
export function BalanceChart({ uid }: { uid: string }): ReactNode {
  const t = useHistoryTexts();
  const format = useFormat();
  const points = trpc.credits.history.useQuery({ uid }).data ?? [];
  const [first, last] = [points.at(0), points.at(-1)];
  if (!first || !last || first === last) return null;

  const max = Math.max(1, ...points.map(({ balanceAfter }) => balanceAfter));
  const startMs = Date.parse(first.createdAt);
  // The margin gives the present balance some width too.
  const spanMs = Math.max(1, Date.parse(last.createdAt) - startMs) * 1.1;
  const steps = points.map(
    ({ createdAt, balanceAfter }) =>
      `H${(100 * (Date.parse(createdAt) - startMs)) / spanMs}V${100 - (100 * balanceAfter) / max}`,
  );
  const line = `M0 ${100 - (100 * first.balanceAfter) / max}${steps.join('')}H100`;
  const label = t('chart', { first: first.balanceAfter, last: last.balanceAfter, max });
  return (
    <Paper withBorder radius="md" p="sm" mb="md">
      <Text size="xs" c="dimmed" mb={4}>
        {format.number(max)}
      </Text>
      <svg
        role="img"
        aria-label={label}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        width="100%"
        height={110}
        overflow="visible"
      >
        <path d={`${line}V100H0Z`} fill={COLOR} opacity={0.08} />
        <path d={line} fill="none" stroke={COLOR} strokeWidth={1.5} vectorEffect="non-scaling-stroke" />
      </svg>
      <Group justify="space-between" fz="xs" c="dimmed">
        <span>{format.date(first.createdAt)}</span>
        <span>{format.date(last.createdAt)}</span>
      </Group>
    </Paper>
  );
}
