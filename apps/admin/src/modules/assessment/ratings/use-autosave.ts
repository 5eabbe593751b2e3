import { type Rating, rating } from '@postern/contract/ratings';
import { useEffect, useLayoutEffect, useSyncExternalStore } from 'react';
import { describeError, errorData } from '../../../lib/errors.ts';
import { useMe } from '../../../lib/session.ts';
import { IN_BACKGROUND, leaveIfSignedOut, trpcClient } from '../../../lib/trpc.ts';
import { Autosave, type AutosaveState, type Outcome } from './autosave.ts';

const ANSWER_WITHIN_MS = 15_000;

// They outlive their screen, so that saving goes on while the assessor turns to the next candidate.
const sheets = new Map<string, Autosave>();

addEventListener('beforeunload', (event) => {
  if ([...sheets.keys()].some((key) => sessionStorage.getItem(key))) event.preventDefault();
});

async function send(candidateId: string, cell: Rating): Promise<Outcome> {
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    return await trpcClient.ratings.save.mutate({ candidateId, ...cell }, { ...IN_BACKGROUND, signal });
  } catch (error) {
    leaveIfSignedOut(error);
    const data = errorData(error);
    if (!data || data.httpStatus >= 500 || [401, 429].includes(data.httpStatus)) return 'unreachable';
    if (data.reason === 'rating_changed') return { conflict: rating.parse({ ...cell, ...data.details }) };
    return { refusal: describeError(error) };
  }
}

const keyPrefix = (userId: string): string => `postern.ratings.${userId}.`;

// Session storage survives a reload and a new sign-in, but leaves no evidence behind on a shared tablet.
function openSheet(userId: string, candidateId: string): Autosave {
  const key = keyPrefix(userId) + candidateId;
  const known = sheets.get(key);
  if (known) return known;
  const sheet = new Autosave(
    (cell) => send(candidateId, cell),
    JSON.parse(sessionStorage.getItem(key) ?? '{}'),
  );
  sheet.subscribe(() => {
    if (Object.keys(sheet.state.edits).length === 0) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(sheet.state.edits));
  });
  sheets.set(key, sheet);
  return sheet;
}

/** Also those of other candidates, which a reload has left in storage. */
function flushSheets(userId: string): void {
  const prefix = keyPrefix(userId);
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(prefix)) void openSheet(userId, key.slice(prefix.length)).flush();
  }
}

export function useAutosave(candidateId: string, ratings: Rating[]): [AutosaveState, Autosave] {
  const userId = useMe().id;
  const sheet = openSheet(userId, candidateId);
  useLayoutEffect(() => sheet.receive(ratings), [sheet, ratings]);
  useEffect(() => {
    const flush = (): void => flushSheets(userId);
    flush();
    // A tablet that is put down may freeze the page before the pause is over.
    document.addEventListener('visibilitychange', flush);
    return () => document.removeEventListener('visibilitychange', flush);
  }, [userId]);
  return [useSyncExternalStore(sheet.subscribe, () => sheet.state), sheet];
}
