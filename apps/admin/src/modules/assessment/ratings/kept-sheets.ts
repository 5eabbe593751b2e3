import type { Day, ExerciseSheet } from '@postern/contract/day';
import type { OwnSheet, Rating } from '@postern/contract/ratings';
import { getQueryKey } from '@trpc/react-query';
import { keyOf, reviseKept } from '../../../lib/offline/kept-answers.ts';
import { kept } from '../../../lib/offline/offline-link.ts';
import { queryClient, trpc } from '../../../lib/trpc.ts';
import { type Saved, SUBMISSION } from './autosave.ts';
import type { SheetRef } from './unsent-store.ts';

// Text leaves the device once the server has it. Scores and ticks stay until they are submitted, to go on from.

/** Stands among the cells for an exercise's notepad, whose text is its evidence. */
export const NOTEPAD = 'notepad';

function withhold(rating: Rating): Rating & Saved {
  return rating.evidence ? { ...rating, evidence: '', isWithheld: true } : rating;
}

function stripSheet(sheet: OwnSheet): OwnSheet {
  return { ...sheet, ratings: sheet.state === 'submitted' ? [] : sheet.ratings.map(withhold) };
}

function stripDay(day: Day): Day {
  const sheets = day.sheets.map(({ notepad, ratings, ...sheet }) => ({
    ...sheet,
    ratings: sheet.isSubmitted ? [] : ratings.map(withhold),
    notepad: notepad.text ? { ...notepad, text: '', isWithheld: true } : notepad,
  }));
  return { ...day, sheets };
}

export const KEPT_SHEET = kept(stripSheet);
export const KEPT_DAY = kept(stripDay);

export function cellsOf({ ratings, notepad: { text, ...notepad } }: ExerciseSheet): Saved[] {
  return [...ratings, { ...notepad, cellId: NOTEPAD, score: null, evidence: text }];
}

function withRating(ratings: Rating[], saved: Saved): Rating[] {
  return [...ratings.filter(({ cellId }) => cellId !== saved.cellId), { indicators: [], ...saved }];
}

function withCell(day: Day, key: Pick<ExerciseSheet, 'candidateId' | 'exerciseId'>, saved: Saved): Day {
  const old = day.sheets.find(
    ({ candidateId, exerciseId }) => candidateId === key.candidateId && exerciseId === key.exerciseId,
  );
  const sheet = {
    ...key,
    isSubmitted: false,
    ratings: [] as Rating[],
    notepad: { text: '', version: 0 },
    ...old,
  };
  if (saved.cellId === SUBMISSION) sheet.isSubmitted = true;
  else if (saved.cellId === NOTEPAD) sheet.notepad = { text: saved.evidence, version: saved.version };
  else sheet.ratings = withRating(sheet.ratings, saved);
  return { ...day, sheets: [...day.sheets.filter((other) => other !== old), sheet] };
}

/** Without this, a reload with no network would go on from a version that the server has left behind. */
export async function noteSaved({ candidateId, exercise }: SheetRef, saved: Saved): Promise<void> {
  if (!exercise) {
    const revise = (sheet: OwnSheet): OwnSheet => ({ ...sheet, ratings: withRating(sheet.ratings, saved) });
    return reviseKept(keyOf('ratings.mine', { candidateId }), revise, stripSheet);
  }
  const { engagementId, exerciseId } = exercise;
  const revise = (day: Day): Day => withCell(day, { candidateId, exerciseId }, saved);
  await reviseKept(keyOf('day.get', { engagementId }), revise, stripDay);
  if (saved.cellId !== SUBMISSION) return;
  const queryKey = getQueryKey(trpc.day.get, { engagementId }, 'query');
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData<Day>(queryKey, (day) => day && revise(day));
}
