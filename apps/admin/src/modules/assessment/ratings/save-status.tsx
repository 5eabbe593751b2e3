import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type AutosaveState, isBlocked } from './autosave.ts';
import { useTexts } from './texts.ts';
import { useOutbox } from './use-autosave.ts';

function statusOf({
  saved,
  edits,
  isOffline,
}: AutosaveState): 'blocked' | 'offline' | 'saving' | 'saved' | 'idle' {
  const pending = Object.values(edits);
  if (pending.some(isBlocked)) return 'blocked';
  if (pending.length > 0) return isOffline ? 'offline' : 'saving';
  return Object.keys(saved).length > 0 ? 'saved' : 'idle';
}

export function SaveStatus({ state, isOpen }: { state: AutosaveState; isOpen: boolean }): ReactNode {
  const t = useTexts();
  const isUnstored = useOutbox().isUnstored.useValue();
  const found = statusOf(state);
  const status = found === 'offline' && isUnstored ? 'offlineUnstored' : found;
  return (
    <Text role="status" c={status === 'blocked' || status === 'offlineUnstored' ? 'red' : 'dimmed'}>
      {!isOpen && status === 'idle' ? '' : t(status)}
    </Text>
  );
}
