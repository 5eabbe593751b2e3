import { withoutWordSymbols } from '@postern/contract/word-symbols';
import { familiesFor, familyWith } from './fonts.ts';

/** Stands in for whatever can't be printed. */
const OMISSION = '[…]';
const MISSING = '\ufffe';
/** Any character but those that both main fonts have, with its accents. Joiners only steer the shaping. */
const UNUSUAL = /\P{M}\p{M}+|\p{M}+|[^ -~\n\u00a0-\u00ff–—‘’‚“”„•…€\u200c-\u200f]/gu;
const INVISIBLE = /(?![\n\u200c-\u200f])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
/** Of scripts that put spaces between words. The others break by themselves. */
const ENDLESS_WORD = /[!-~\u00a0-\u052f]{44,}/g;

function clean(text: string): string {
  return withoutWordSymbols(text.replace(/\p{Cs}/gu, '\ufffd'))
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\t\u1680\u2000\u2001\u2003-\u200a\u205f]/g, ' ')
    .replace(INVISIBLE, '')
    .normalize('NFC');
}

export interface Printer {
  /** The text without invisible characters, and with one mark of omission for each stretch that has no font. */
  print(text: string): string;
  /** The families that the texts so far have needed, in the order in which they are to be tried. */
  families(): string[];
}

/** `sample` is all that will be printed. */
export function createPrinter(sample: string): Printer {
  const families = familiesFor(sample);
  const found = new Map<string, string | undefined>();
  function check(character: string): string {
    if (!found.has(character)) found.set(character, familyWith(character, families));
    return found.get(character) ? character : MISSING;
  }
  return {
    print: (text) =>
      clean(text)
        .replace(UNUSUAL, check)
        .replace(/\ufffe(?: *\ufffe)*/g, OMISSION)
        .replace(ENDLESS_WORD, (word) => word.replace(/\P{M}{12}(?=\P{M})/gu, '$&\u200b')),
    families() {
      const used = new Set(found.values());
      return families.filter((family) => used.has(family));
    },
  };
}

/** The words that have a character without a font. That character is named by its number, as it may not show. */
export function findUnprintable(texts: string[]): string[] {
  const families = familiesFor('');
  const name = (character: string): string =>
    familyWith(character, families)
      ? character
      : Array.from(character, (part) => `[U+${part.codePointAt(0)?.toString(16).toUpperCase()}]`).join('');
  const words = new Set(texts.flatMap((text) => clean(text).split(/\s+/)));
  return [...words].flatMap((word) => {
    const named = word.replace(UNUSUAL, name);
    return named === word ? [] : named;
  });
}
