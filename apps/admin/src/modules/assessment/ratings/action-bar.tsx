import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './ratings.module.css';

/** Stays at the bottom of the window while a long form scrolls. */
export function ActionBar({ status, children }: { status: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Group className={classes.bar} justify="space-between" gap="xs">
      <Group gap="xs">{status}</Group>
      <Group gap="xs" ml="auto" justify="flex-end">
        {children}
      </Group>
    </Group>
  );
}
