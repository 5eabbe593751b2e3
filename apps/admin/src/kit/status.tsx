import type { ReactNode } from 'react';
import classes from './status.module.css';

export type Tone = 'neutral' | 'good' | 'info' | 'warning' | 'bad';

/** A small label for a state. Its colours meet WCAG AA, which Mantine's light badges do not. */
export function Status({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={classes.status} data-tone={tone}>
      {children}
    </span>
  );
}
