import { Text } from '@mantine/core';
import type { Mark } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format.ts';
import { useTexts as useRatingTexts } from '../ratings/texts.ts';

/** A score, mean or total. What is undecided stays empty. */
export function Score({ value }: { value: Mark }): ReactNode {
  const t = useRatingTexts();
  const format = useFormat();
  if (value !== 'not_observed') return value !== null && format.number(value, { maximumFractionDigits: 2 });
  return (
    <span role="img" aria-label={t('notObserved')} title={t('notObserved')}>
      –
    </span>
  );
}

/** How far a score lies above or below its target. */
export function Gap({ value }: { value: number | null }): ReactNode {
  const format = useFormat();
  return (
    value !== null && (
      <Text span inherit c={value <= -0.005 ? 'red.8' : undefined}>
        {format.number(value, { maximumFractionDigits: 2, signDisplay: 'exceptZero' })}
      </Text>
    )
  );
}
