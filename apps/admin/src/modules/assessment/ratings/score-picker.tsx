import { Text } from '@mantine/core';
import type { Mark, Plan } from '@postern/contract/plan';
import { type ReactNode, useId } from 'react';
import classes from './ratings.module.css';
import { useTexts } from './texts.ts';

interface ScorePickerProps {
  label: string;
  scale: Plan['scale'];
  value: Mark;
  disabled: boolean;
  onChange: (mark: Mark) => void;
}

/** Radio buttons large enough for a thumb, with the chosen level's description below. */
export function ScorePicker({ label, scale, value, disabled, onChange }: ScorePickerProps): ReactNode {
  const t = useTexts();
  const name = useId();
  const choices = [...scale, { value: 'not_observed' as const, label: t('notObserved'), description: '' }];
  return (
    <div>
      <div role="radiogroup" aria-label={label} className={classes.picker}>
        {choices.map((choice) => (
          <label
            key={choice.value}
            className={classes.choice}
            title={choice.description}
            data-mark={choice.value}
          >
            <input
              type="radio"
              name={name}
              checked={value === choice.value}
              disabled={disabled}
              onChange={() => onChange(choice.value)}
            />
            {choice.value !== 'not_observed' && <b>{choice.value}</b>} {choice.label}
          </label>
        ))}
      </div>
      <Text size="xs" c="dimmed" mt={4} mih="1lh">
        {scale.find((level) => level.value === value)?.description}
      </Text>
    </div>
  );
}
