import { useEffect, useState } from 'react';
import type { Side } from '../../../kit/conflict-notice.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { useUnsaved } from '../../../kit/unsaved.ts';
import { errorData } from '../../../lib/errors.ts';
import { type ChangedField, changesOf, mergeFields } from '../../../lib/merge-fields.ts';
import { useMe } from '../../../lib/session.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type Result = NonNullable<Outputs['consensus']['get']['result']>;
export type Row = Result['competencies'][number];

/** By the result's own fields, `score:<competency>` and `comment:<competency>`, so that two people can work on one competency. */
export type Fields = Partial<Record<string, string | number | null>>;

interface Edit {
  /** What was saved when the user began, or for a field that they changed, when they first did. */
  base: Fields;
  typed: Fields;
  /** For each clash that the user has decided, the saved value that they decided on. */
  choices?: Record<string, { side: Side; theirs: unknown }>;
}

export interface ConsensusEdit
  extends Pick<Result, 'summary' | 'companySummary' | 'recommendation' | 'competencies'> {
  /** Another object after each change. */
  revision: unknown;
  /** The last save was refused, or got no answer. */
  hasFailed: boolean;
  isDirty: boolean;
  isSaving: boolean;
  /** What colleagues have changed, once that has kept the user from saving. */
  conflict: (ChangedField & { chosen?: Side })[];
  isSettled: boolean;
  change(fields: Fields): void;
  choose(name: string, side: Side): void;
  save(agree: boolean): void;
}

function fieldsOf({ summary, companySummary, recommendation, competencies }: Result): Fields {
  const fields: Fields = { summary, companySummary, recommendation };
  for (const { competencyId, score, comment } of competencies) {
    fields[`score:${competencyId}`] = score;
    fields[`comment:${competencyId}`] = comment;
  }
  return fields;
}

/** Kept in the tab, since a sign-in that ends in the middle of the meeting takes the page with it. */
function useStoredEdit(candidateId: string) {
  const key = `postern.consensus-fields.${useMe().id}.${candidateId}`;
  const state = useState<Edit | undefined>(
    () => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined,
  );
  const [edit] = state;
  useEffect(() => {
    if (edit) sessionStorage.setItem(key, JSON.stringify(edit));
    else sessionStorage.removeItem(key);
  }, [key, edit]);
  useUnsaved({ isUnsaved: () => Boolean(edit), onDiscard: () => sessionStorage.removeItem(key) });
  return state;
}

/** Lays the user's changes over the saved result, so that reloading it never costs what was typed. */
export function useConsensusEdit(candidateId: string, result: Result): ConsensusEdit {
  const t = useTexts();
  const [edit, setEdit] = useStoredEdit(candidateId);
  const [isHeldUp, setHeldUp] = useState(false);
  const mutation = trpc.consensus.save.useMutation({
    onError: (error) => (errorData(error)?.reason === 'consensus_changed' ? setHeldUp(true) : undefined),
  });

  const saved = fieldsOf(result);
  const base = { ...saved, ...edit?.base };
  const { merged, changed } = mergeFields(base, { ...base, ...edit?.typed }, saved);
  const fields = changed.map((field) => {
    const choice = edit?.choices?.[field.name];
    return { ...field, chosen: choice && choice.theirs === field.theirs ? choice.side : undefined };
  });
  const yielded = fields
    .filter(({ chosen }) => chosen === 'theirs')
    .map(({ name, theirs }) => [name, theirs]);
  const shown: Fields = { ...merged, ...Object.fromEntries(yielded) };
  const isSettled = fields.every(({ clashes, chosen }) => !clashes || chosen);
  const verdict = {
    summary: String(shown.summary),
    companySummary: String(shown.companySummary),
    recommendation: shown.recommendation as Result['recommendation'],
  };
  const competencies = result.competencies.map((row) => ({
    ...row,
    score: shown[`score:${row.competencyId}`] as Row['score'],
    comment: String(shown[`comment:${row.competencyId}`]),
  }));

  function change(changes: Fields): void {
    setEdit((old = { base: saved, typed: {} }) => {
      const next = { ...old, base: { ...old.base }, typed: { ...old.typed, ...changes } };
      for (const name of Object.keys(changes)) {
        // Changing a colleague's value while it is on screen is no clash with it.
        if (shown[name] === saved[name]) next.base[name] = saved[name];
      }
      return next;
    });
  }

  function choose(name: string, side: Side): void {
    const theirs = fields.find((field) => field.name === name)?.theirs;
    setEdit((old) => old && { ...old, choices: { ...old.choices, [name]: { side, theirs } } });
  }

  function save(agree: boolean): void {
    const scores = competencies.map(({ competencyId, score, comment }) => ({ competencyId, score, comment }));
    function onSuccess(): void {
      setHeldUp(false);
      // What was typed during the request is still unsaved.
      setEdit((latest) =>
        latest === edit
          ? undefined
          : { base: shown, typed: changesOf(edit?.typed ?? {}, latest?.typed ?? {}) },
      );
      if (result.agreedAt) toast(t('correctedToast'));
    }
    if (!isSettled) setHeldUp(true);
    else
      mutation.mutate(
        { candidateId, version: result.version, ...verdict, scores, agree },
        { onSuccess, onError: toastError },
      );
  }

  return {
    ...verdict,
    competencies,
    revision: edit,
    hasFailed: mutation.isError,
    isDirty: Boolean(edit),
    isSaving: mutation.isPending,
    conflict: isHeldUp ? fields : [],
    isSettled: isSettled || !isHeldUp,
    change,
    choose,
    save,
  };
}
