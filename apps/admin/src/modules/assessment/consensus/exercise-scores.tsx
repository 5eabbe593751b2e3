import { VisuallyHidden } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import classes from './consensus.module.css';
import { Score } from './figures.tsx';
import { useTexts } from './texts.ts';
import type { Row } from './use-consensus-edit.ts';

function initialsOf(name: string): string {
  const letters = name.replace(/\(.*\)/, '').match(/(?<![\p{L}\p{M}-])\p{L}/gu) ?? [];
  return [letters[0], letters.length > 1 ? letters.at(-1) : ''].join('');
}

/** One cell of the matrix: the scores of those who were there. */
export function ExerciseScores({ row, exerciseId }: { row: Row; exerciseId: string }): ReactNode {
  const t = useTexts();
  if (row.gaps.includes(exerciseId)) return <Status tone="warning">{t('gap')}</Status>;
  const given = row.originals.filter((one) => one.exerciseId === exerciseId && typeof one.score === 'number');
  return (
    <div className={classes.chips}>
      {given.map(({ assessorName, score, lateAt }, at) => (
        <span key={at} className={classes.chip} title={assessorName} data-late={lateAt ? '' : undefined}>
          <Score value={score} />
          <small aria-hidden>{initialsOf(assessorName)}</small>
          <VisuallyHidden>{` ${assessorName} ${lateAt ? t('late') : ''}`}</VisuallyHidden>
        </span>
      ))}
      {row.disputed.includes(exerciseId) && (
        <IconAlertTriangle
          size={14}
          color="var(--mantine-color-red-8)"
          role="img"
          aria-label={t('disagreement')}
        />
      )}
    </div>
  );
}
