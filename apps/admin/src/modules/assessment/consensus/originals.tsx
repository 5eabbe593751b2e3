import { Box, Group, Stack, Text } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import { useTexts as useRatingTexts } from '../ratings/texts.ts';
import { Score } from './figures.tsx';
import { useTexts } from './texts.ts';
import type { Row } from './use-consensus-edit.ts';

function OriginalRow({ original, plan }: { original: Row['originals'][number]; plan: Plan }): ReactNode {
  const t = useTexts();
  const ratings = useRatingTexts();
  const { assessorName, score, evidence, indicators, lateAt } = original;
  const isScore = typeof score === 'number';
  const ticked = plan.competencies
    .flatMap((one) => one.indicators)
    .filter(({ id }) => indicators.includes(id));
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start" mt={6}>
      <Text w={30} lh="26px" flex="none" ta="center" fw={600} bg={isScore ? 'brand.1' : 'gray.1'} bdrs={6}>
        {isScore ? <Score value={score} /> : '–'}
      </Text>
      <Box pt={2} miw={0} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        <Text>
          {assessorName || ratings('formerMember')}
          <Text span c="dimmed">
            {score === 'not_observed' && ` · ${ratings('notObserved')}`}
            {evidence && ` · ${evidence}`}
          </Text>
        </Text>
        {ticked.map(({ id, text }) => (
          <Text key={id} size="xs">
            ✓ {text}
          </Text>
        ))}
        {lateAt && <Status tone="warning">{t('late')}</Status>}
      </Box>
    </Group>
  );
}

/** What each assessor gave for one competency, by exercise. In an exercise that does not rate it, all are shown. */
export function Originals({
  plan,
  row,
  exerciseId,
}: {
  plan: Plan;
  row: Row;
  exerciseId?: string;
}): ReactNode {
  const t = useTexts();
  const { competencyId, originals, gaps, disputed } = row;
  const rated = plan.exercises.filter(({ id }) =>
    plan.cells.some((cell) => cell.competencyId === competencyId && cell.exerciseId === id),
  );
  const chosen = rated.filter(({ id }) => id === exerciseId);
  return (
    <Stack gap="sm" mt={4}>
      {(chosen.length > 0 ? chosen : rated).map(({ id, name }) => (
        <Box key={id}>
          <Group gap="xs">
            <Text size="xs" fw={500} c="dimmed">
              {name}
            </Text>
            {gaps.includes(id) && <Status tone="warning">{t('noScores')}</Status>}
            {disputed.includes(id) && <Status tone="bad">{t('disagreement')}</Status>}
          </Group>
          {originals
            .filter((original) => original.exerciseId === id)
            .map((original, index) => (
              <OriginalRow key={index} original={original} plan={plan} />
            ))}
        </Box>
      ))}
    </Stack>
  );
}
