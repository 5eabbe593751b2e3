import { Box, Group, Paper, Stack, Text, Textarea, Title } from '@mantine/core';
import { type Comparison, MAX_COMMENT_LENGTH } from '@postern/contract/consensus';
import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { ScorePicker } from '../ratings/score-picker.tsx';
import { Originals } from './originals.tsx';
import { useTexts } from './texts.ts';
import type { Fields } from './use-consensus-edit.ts';

interface CompetencyCardProps {
  plan: Plan;
  comparison: Comparison;
  readOnly: boolean;
  onChange: (fields: Fields) => void;
}

export function CompetencyCard({ plan, comparison, readOnly, onChange }: CompetencyCardProps): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const { competencyId, mean, disagreement, gaps, score, comment } = comparison;
  const name = plan.competencies.find(({ id }) => id === competencyId)?.name;
  return (
    <Paper component="section" aria-label={name} withBorder radius="md" p="md">
      <Group gap="xs" mb="xs">
        <Title order={2}>{name}</Title>
        {disagreement && <Status tone="bad">{t('disagreement')}</Status>}
        {gaps.length > 0 && <Status tone="warning">{t('gap')}</Status>}
        {mean !== null && (
          <Text c="dimmed">{t('mean', { mean: format.number(mean, { maximumFractionDigits: 1 }) })}</Text>
        )}
      </Group>
      <Group align="flex-start" gap="lg">
        <Box flex="1 1 20rem" miw={0}>
          <Originals plan={plan} comparison={comparison} />
        </Box>
        <Stack flex="1 1 34rem" gap={6} miw={0}>
          <Text size="xs" fw={500} c="dimmed">
            {t('agreedScore')}
          </Text>
          <ScorePicker
            label={t('agreedScoreFor', { name })}
            scale={plan.scale}
            value={score}
            disabled={readOnly}
            onChange={(score) => onChange({ [`score:${competencyId}`]: score })}
          />
          {(!readOnly || comment) && (
            <Textarea
              aria-label={t('commentOn', { name })}
              placeholder={t('commentHint')}
              autosize
              maxLength={MAX_COMMENT_LENGTH}
              readOnly={readOnly}
              value={comment}
              onChange={(event) => onChange({ [`comment:${competencyId}`]: event.currentTarget.value })}
            />
          )}
        </Stack>
      </Group>
    </Paper>
  );
}
