import { Box, Checkbox, Group, Paper, Stack, Text, Textarea, Title } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { MAX_EVIDENCE_LENGTH } from '@postern/contract/ratings';
import { memo, type ReactNode } from 'react';
import type { Autosave, Content, Edit } from './autosave.ts';
import { EditProblem } from './edit-problem.tsx';
import { ScorePicker } from './score-picker.tsx';
import { useTexts } from './texts.ts';

interface RatingCellProps extends Required<Content> {
  plan: Plan;
  cell: Plan['cells'][number];
  edit: Edit | undefined;
  isOpen: boolean;
  /** Text that was saved earlier cannot be shown now. */
  isWithheld: boolean | undefined;
  autosave: Autosave;
}

// Memoised, so that a keystroke draws one cell and not the whole sheet.
export const RatingCell = memo(function RatingCell(props: RatingCellProps): ReactNode {
  const { plan, cell, score, evidence, indicators, edit, isOpen, isWithheld, autosave } = props;
  const t = useTexts();
  const competency = plan.competencies.find(({ id }) => id === cell.competencyId);
  const exercise = plan.exercises.find(({ id }) => id === cell.exerciseId);
  const name = t('cell', { competency: competency?.name, exercise: exercise?.name });
  function tick(id: string, isTicked: boolean): void {
    const others = indicators.filter((other) => other !== id);
    autosave.change(cell.id, { indicators: isTicked ? [...others, id] : others });
  }
  return (
    <Paper withBorder radius="md" p="md">
      <Group align="flex-start" gap="sm">
        <Box flex="1 1 13rem" style={{ overflowWrap: 'anywhere' }}>
          <Title order={3}>{competency?.name}</Title>
          <Text c="dimmed">{competency?.description}</Text>
        </Box>
        <Stack flex="3 1 36rem" gap={6} miw={0}>
          {competency?.indicators.map(({ id, text }) => (
            <Checkbox
              key={id}
              label={text}
              py={5}
              checked={indicators.includes(id)}
              disabled={!isOpen}
              onChange={(event) => tick(id, event.currentTarget.checked)}
            />
          ))}
          <ScorePicker
            label={t('scoreFor', { name })}
            scale={plan.scale}
            step={plan.step}
            value={score}
            disabled={!isOpen}
            onChange={(score) => autosave.change(cell.id, { score })}
          />
          {(isOpen || evidence) && (
            <Textarea
              aria-label={t('evidenceFor', { name })}
              description={isWithheld && t('withheld')}
              placeholder={t('evidenceHint')}
              autosize
              minRows={2}
              maxLength={MAX_EVIDENCE_LENGTH}
              readOnly={!isOpen}
              value={evidence}
              onChange={(event) => autosave.change(cell.id, { evidence: event.currentTarget.value })}
            />
          )}
          <EditProblem cellId={cell.id} edit={edit} autosave={autosave} />
        </Stack>
      </Group>
    </Paper>
  );
});
