import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { useTexts } from './texts.ts';

interface StaleProps {
  onKeep: () => void;
  onDiscard: () => void;
  children: ReactNode;
}

/** Lets the user choose between what they typed and what has been saved elsewhere meanwhile. */
export function StaleNotice({ onKeep, onDiscard, children }: StaleProps): ReactNode {
  const t = useTexts();
  return (
    <Notice tone="bad">
      {children}
      <Group gap="xs" mt="xs">
        <Button variant="default" onClick={onKeep}>
          {t('keepMine')}
        </Button>
        <Button variant="default" onClick={onDiscard}>
          {t('takeTheirs')}
        </Button>
      </Group>
    </Notice>
  );
}
