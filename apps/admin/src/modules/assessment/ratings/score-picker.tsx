import { Text } from '@mantine/core';
import type { Mark, Plan } from '@postern/contract/plan';
import { type ReactNode, useId } from 'react';
import { useFormat } from '../../../lib/format.ts';
import classes from './ratings.module.css';
import { useTexts } from './texts.ts';

interface ScorePickerProps {
  label: string;
  scale: Plan['scale'];
  /** 0.5 offers the half points between the levels. */
  step?: number;
  value: Mark;
  disabled: boolean;
  onChange: (mark: Mark) => void;
}

/** Radio buttons large enough for a thumb, with the chosen level's description below. */
export function ScorePicker({
  label,
  scale,
  step = 1,
  value,
  disabled,
  onChange,
}: ScorePickerProps): ReactNode {
  const t = useTexts();
  const name = useId();
  const format = useFormat();
  const points = scale.flatMap((level) =>
    step < 1 && level.value > 1
      ? [{ value: level.value - step, label: '', description: '' }, level]
      : [level],
  );
  const choices = [...points, { value: 'not_observed' as const, label: t('notObserved'), description: '' }];
  return (
    <div>
      <div role="radiogroup" aria-label={label} className={classes.picker}>
        {choices.map((choice) => (
          <label
            key={choice.value}
            className={classes.choice}
            title={choice.description}
            data-mark={choice.value}
            data-half={choice.label ? undefined : ''}
          >
            <input
              type="radio"
              name={name}
              checked={value === choice.value}
              disabled={disabled}
              onChange={() => onChange(choice.value)}
            />
            {choice.value !== 'not_observed' && <b>{format.number(choice.value)}</b>} {choice.label}
          </label>
        ))}
      </div>
      <Text size="xs" c="dimmed" mt={4} mih="1lh">
        {scale.find((level) => level.value === value)?.description}
      </Text>
    </div>
  );
}
