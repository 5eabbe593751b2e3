import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useState } from 'react';
import { mayDiscard } from '../../../kit/unsaved.ts';
import type { ConsensusEdit } from './use-consensus-edit.ts';

/** Calls `go` once the draft is saved, or the user has agreed to lose what cannot be. */
export type Leave = (go: () => void) => void;

const PAUSE_MS = 600;

interface LiveOptions {
  /** Whether changes are saved by themselves. An agreed result changes only on purpose. */
  isOn: boolean;
  /** The saved version, after whose change a refused save is tried again. */
  version: number;
  leaveRef?: Ref<Leave>;
}

/** Saves a draft at each pause, so that other screens can follow. Returns the way to agree, which waits its turn. */
export function useLiveSaving(edit: ConsensusEdit, { isOn, version, leaveRef }: LiveOptions): () => void {
  const [next, setNext] = useState<'agree' | { go: () => void }>();
  useImperativeHandle(leaveRef, () => (go) => setNext({ go }), []);
  const { isDirty, isSaving, isSettled, hasFailed, revision } = edit;
  const isDue = isOn && isDirty && isSettled;

  const saveDraft = useEffectEvent(() => isDue && !isSaving && edit.save(false));
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(saveDraft, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isDue, revision, version]);

  const proceed = useEffectEvent((step: NonNullable<typeof next>) => {
    if (step !== 'agree' && isDue && !hasFailed) return edit.save(false);
    setNext(undefined);
    if (step === 'agree') edit.save(true);
    else if (mayDiscard()) step.go();
  });
  useEffect(() => {
    if (next && !isSaving) proceed(next);
  }, [next, isSaving, isDue]);

  return () => setNext('agree');
}
