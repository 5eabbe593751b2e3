import type { Comparison } from '@postern/contract/consensus';
import { useEffect, useState } from 'react';
import { toast, toastError } from '../../../kit/toast.ts';
import { useUnsaved } from '../../../kit/unsaved.ts';
import { useMe } from '../../../lib/session.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type Result = NonNullable<Outputs['consensus']['get']['result']>;
export type Decision = Pick<Comparison, 'score' | 'comment'>;

interface Changes {
  summary?: string;
  /** By competency id. */
  decisions?: Record<string, Decision>;
}

type Edit = Changes & { version: number };

export interface ConsensusEdit extends Pick<Result, 'summary' | 'competencies'> {
  isDirty: boolean;
  /** A colleague has saved since the first change. */
  isStale: boolean;
  isSaving: boolean;
  change(changes: Changes): void;
  keep(): void;
  discard(): void;
  save(agree: boolean): void;
}

/** Lays the user's changes over the saved result, so that reloading it never costs what was typed. */
export function useConsensusEdit(candidateId: string, result: Result): ConsensusEdit {
  const t = useTexts();
  // Kept in the tab, since a sign-in that ends in the middle of the meeting takes the page with it.
  const key = `postern.consensus.${useMe().id}.${candidateId}`;
  const [edit, setEdit] = useState<Edit | undefined>(
    () => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined,
  );
  useEffect(() => {
    if (edit) sessionStorage.setItem(key, JSON.stringify(edit));
    else sessionStorage.removeItem(key);
  }, [key, edit]);
  const mutation = trpc.consensus.save.useMutation({ onError: toastError });
  useUnsaved({ isUnsaved: () => Boolean(edit), onDiscard: () => sessionStorage.removeItem(key) });
  const version = edit?.version ?? result.version;
  const summary = edit?.summary ?? result.summary;
  const competencies = result.competencies.map((row) => ({ ...row, ...edit?.decisions?.[row.competencyId] }));

  function save(agree: boolean): void {
    const scores = competencies.map(({ competencyId, score, comment }) => ({ competencyId, score, comment }));
    function onSuccess(saved: { version: number }): void {
      // What was typed during the request is still unsaved.
      setEdit((latest) => (latest === edit ? undefined : { ...latest, ...saved }));
      if (result.agreedAt) toast(t('correctedToast'));
    }
    mutation.mutate({ candidateId, version, summary, scores, agree }, { onSuccess });
  }

  return {
    summary,
    competencies,
    isDirty: Boolean(edit),
    isStale: version < result.version && !mutation.isPending,
    isSaving: mutation.isPending,
    change: (changes) =>
      setEdit((old) => ({
        version,
        ...old,
        ...changes,
        decisions: { ...old?.decisions, ...changes.decisions },
      })),
    keep: () => setEdit({ ...edit, version: result.version }),
    discard: () => setEdit(undefined),
    save,
  };
}
