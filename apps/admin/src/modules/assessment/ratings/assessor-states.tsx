import { Group, Text } from '@mantine/core';
import type { Assessor } from '@postern/contract/ratings';
import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import { useTexts } from './texts.ts';

const TONES = { not_started: 'neutral', draft: 'info', submitted: 'good', abstained: 'neutral' } as const;

export function isOutstanding({ state }: Assessor): boolean {
  return state === 'not_started' || state === 'draft';
}

export function AssessorStates({ assessors }: { assessors: Assessor[] }): ReactNode {
  const t = useTexts();
  const rating = assessors.filter(({ state }) => state !== 'abstained');
  if (rating.length === 0) return <Text c="dimmed">{t('nobody')}</Text>;
  return (
    <Group gap={6}>
      {rating.map(({ userId, name, state }, index) => (
        <Status key={userId ?? index} tone={TONES[state]}>
          {name || t('formerMember')}: {t(state)}
        </Status>
      ))}
    </Group>
  );
}
