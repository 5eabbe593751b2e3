import { parseUid } from '@postern/contract/uid';

const MAX_TERM_LENGTH = 16;

function wordsOf(text: string): string[][] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  // Chinese and Japanese names have no spaces, so each character counts as a word.
  const words = plain.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
  return words.map((word) => [...word].slice(0, MAX_TERM_LENGTH));
}

/** Every beginning of every word, without case or accents. */
export function searchTermsOf(account: { uid: string; name: string; email: string | null }): string[] {
  const words = wordsOf(`${account.uid} ${account.name} ${account.email ?? ''}`);
  return [...new Set(words.flatMap((word) => word.map((_, end) => word.slice(0, end + 1).join(''))))];
}

type SearchFilter = { searchTerms: { hasEvery: string[] } } | { OR: [{ uid: string }, SearchFilter] };

/** Finds the accounts in which each typed word begins a word, or whose UID was typed in any spelling. */
export function searchFilter(search: string): SearchFilter {
  const byWords = { searchTerms: { hasEvery: wordsOf(search).map((word) => word.join('')) } };
  const uid = parseUid(search);
  return uid ? { OR: [{ uid }, byWords] } : byWords;
}
