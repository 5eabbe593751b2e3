import { use, useLayoutEffect, useSyncExternalStore } from 'react';
import { useMe } from '../../../lib/session.ts';
import { createStore } from '../../../lib/store.ts';
import type { Autosave, AutosaveState, Saved } from './autosave.ts';
import { type Outbox, outboxOf } from './outbox.ts';
import { type SheetRef, sheetKey } from './unsent-store.ts';

/** Its screen says itself how saving goes. */
export const sheetOnScreen = createStore<string | undefined>(undefined);

let lastShown: { key: string; href: string } | undefined;

/** Only the one: whoever finds the tablet signed out must not drop its user's whole day with one tap. */
export async function discardSheetOnPage(userId: string): Promise<void> {
  if (lastShown?.href === location.href) await outboxOf(userId).discard(lastShown.key);
}

/** Suspends until the device's unsent edits are known, so that nothing is typed over them. */
export function useOutbox(): Outbox {
  const outbox = outboxOf(useMe().id);
  use(outbox.ready);
  return outbox;
}

export function useAutosave(ref: SheetRef, ratings: Saved[]): [AutosaveState, Autosave] {
  const sheet = useOutbox().open(ref);
  useLayoutEffect(() => sheet.receive(ratings), [sheet, ratings]);
  const key = sheetKey(ref);
  useLayoutEffect(() => {
    sheetOnScreen.set(key);
    lastShown = { key, href: location.href };
    return () => sheetOnScreen.set(undefined);
  }, [key]);
  return [useSyncExternalStore(sheet.subscribe, () => sheet.state), sheet];
}
