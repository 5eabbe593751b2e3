import { useBlocker } from '@tanstack/react-router';
import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import { useCommonTexts } from '../lib/texts.ts';

/** Closes the surrounding dialog, and so also tells one dialog's content from the page's. */
export const CloseContext = createContext<() => void>(() => undefined);

export interface Draft {
  /** Asked at the moment of leaving. */
  isUnsaved(): boolean;
  /** While this holds, moving on to another page is taken for the result of saving. */
  isSaving?(): boolean;
  onDiscard?(): void;
}

type OpenDraft = Required<Draft> & { close: () => void };

const drafts = new Set<OpenDraft>();

/** Has the user asked before Back, a link, Cancel, Escape or closing the tab drops the draft. `Form` calls it. */
export function useUnsaved(draft: Draft): void {
  const close = useContext(CloseContext);
  const isUnsaved = useEffectEvent(() => draft.isUnsaved());
  const isSaving = useEffectEvent(() => draft.isSaving?.() ?? false);
  const onDiscard = useEffectEvent(() => draft.onDiscard?.());
  useEffect(() => {
    const entry = { close, isUnsaved, isSaving, onDiscard };
    drafts.add(entry);
    return () => void drafts.delete(entry);
  }, [close]);
}

export function confirmDiscard(): boolean {
  return confirm(useCommonTexts.translate('discardTyped'));
}

/** True if nothing is unsaved, or the user agrees to lose it. One question covers all the drafts. */
export function mayDiscard(isConcerned: (draft: OpenDraft) => boolean = () => true): boolean {
  const unsaved = [...drafts].filter((draft) => isConcerned(draft) && draft.isUnsaved());
  if (unsaved.length > 0 && !confirmDiscard()) return false;
  for (const draft of unsaved) {
    drafts.delete(draft);
    draft.onDiscard();
  }
  return true;
}

/** For the root route. */
export function useLeaveGuard(): void {
  useBlocker({
    shouldBlockFn: ({ action, current, next }) => {
      const goesOn = action === 'PUSH' || action === 'REPLACE';
      return current.pathname !== next.pathname && !mayDiscard((draft) => !(goesOn && draft.isSaving()));
    },
    enableBeforeUnload: () => [...drafts].some((draft) => draft.isUnsaved() && !draft.isSaving()),
  });
}
