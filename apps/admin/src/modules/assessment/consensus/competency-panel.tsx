import { Stack, Textarea, Title } from '@mantine/core';
import { MAX_COMMENT_LENGTH } from '@postern/contract/consensus';
import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { ScorePicker } from '../ratings/score-picker.tsx';
import classes from './consensus.module.css';
import { Originals } from './originals.tsx';
import { useTexts } from './texts.ts';
import type { Fields, Row } from './use-consensus-edit.ts';

interface CompetencyPanelProps {
  plan: Plan;
  row: Row;
  /** Narrows the evidence to one exercise. */
  exerciseId: string | undefined;
  readOnly: boolean;
  onChange: (fields: Fields) => void;
}

/** The competency that the matrix's cursor is on: its agreed score, and the evidence. */
export function CompetencyPanel({
  plan,
  row,
  exerciseId,
  readOnly,
  onChange,
}: CompetencyPanelProps): ReactNode {
  const t = useTexts();
  const { competencyId, score, comment } = row;
  const name = plan.competencies.find(({ id }) => id === competencyId)?.name;
  return (
    <Stack component="section" aria-label={name} className={classes.panel} gap={6} tabIndex={0}>
      <Title order={2}>{name}</Title>
      {!readOnly && (
        <ScorePicker
          label={t('agreedScoreFor', { name })}
          scale={plan.scale}
          step={plan.step}
          value={score}
          disabled={false}
          onChange={(score) => onChange({ [`score:${competencyId}`]: score })}
        />
      )}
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
      <Originals plan={plan} row={row} exerciseId={exerciseId} />
    </Stack>
  );
}
