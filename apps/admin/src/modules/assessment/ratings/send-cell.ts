import { rating } from '@postern/contract/ratings';
import { describeError, errorData } from '../../../lib/errors.ts';
import { IN_BACKGROUND, leaveIfSignedOut, trpcClient } from '../../../lib/trpc.ts';
import { type Outcome, type Saved, SUBMISSION } from './autosave.ts';
import { NOTEPAD, noteSaved } from './kept-sheets.ts';
import { useTexts } from './texts.ts';
import type { SheetRef } from './unsent-store.ts';

const ANSWER_WITHIN_MS = 15_000;

async function call({ candidateId, exercise }: SheetRef, cell: Saved): Promise<{ version: number }> {
  const options = { ...IN_BACKGROUND, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) };
  const sheet = { candidateId, exerciseId: exercise?.exerciseId ?? '' };
  const { cellId, evidence, version } = cell;
  if (cellId === NOTEPAD)
    return trpcClient.day.saveNotepad.mutate({ ...sheet, text: evidence, version }, options);
  if (cellId !== SUBMISSION)
    return trpcClient.ratings.save.mutate({ candidateId, ...cell, keepIfLate: true }, options);
  await trpcClient.ratings.submit.mutate({ ...sheet, restNotObserved: true }, options);
  return { version };
}

export async function sendCell(sheet: SheetRef, cell: Saved): Promise<Outcome> {
  try {
    const { version } = await call(sheet, cell);
    await noteSaved(sheet, { ...cell, version });
    return { version };
  } catch (error) {
    leaveIfSignedOut(error);
    const data = errorData(error);
    if (!data || data.httpStatus >= 500 || [401, 429].includes(data.httpStatus)) return 'unreachable';
    if (data.reason === 'rating_changed') return { conflict: rating.parse({ ...cell, ...data.details }) };
    if (data.reason === 'forbidden' && sheet.exercise) return { refusal: useTexts.translate('notYours') };
    return { refusal: describeError(error) };
  }
}
