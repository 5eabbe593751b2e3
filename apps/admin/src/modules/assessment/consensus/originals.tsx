import { Box, Group, Stack, Text } from '@mantine/core';
import type { Comparison, Original } from '@postern/contract/consensus';
import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import { useTexts as useRatingTexts } from '../ratings/texts.ts';
import { useTexts } from './texts.ts';

function OriginalRow({ assessorName, score, evidence }: Original): ReactNode {
  const t = useRatingTexts();
  const isScore = typeof score === 'number';
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start" mt={6}>
      <Text w={26} lh="26px" flex="none" ta="center" fw={600} bg={isScore ? 'brand.1' : 'gray.1'} bdrs={6}>
        {isScore ? score : '–'}
      </Text>
      <Text pt={2} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {assessorName || t('formerMember')}
        <Text span c="dimmed">
          {!isScore && ` · ${t('notObserved')}`}
          {evidence && ` · ${evidence}`}
        </Text>
      </Text>
    </Group>
  );
}

/** What each assessor gave for one competency, by exercise. */
export function Originals({ plan, comparison }: { plan: Plan; comparison: Comparison }): ReactNode {
  const t = useTexts();
  const { competencyId, originals, gaps } = comparison;
  const exercises = plan.exercises.filter(({ id }) =>
    plan.cells.some((cell) => cell.competencyId === competencyId && cell.exerciseId === id),
  );
  return (
    <Stack gap="sm">
      {exercises.map(({ id, name }) => (
        <Box key={id}>
          <Group gap="xs">
            <Text size="xs" fw={500} c="dimmed">
              {name}
            </Text>
            {gaps.includes(id) && <Status tone="warning">{t('noScores')}</Status>}
          </Group>
          {originals
            .filter(({ exerciseId }) => exerciseId === id)
            .map((original, index) => (
              <OriginalRow key={index} {...original} />
            ))}
        </Box>
      ))}
    </Stack>
  );
}
