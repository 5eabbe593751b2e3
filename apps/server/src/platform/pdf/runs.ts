import type { Font } from 'fontkit';
import type { Face, Region } from './fonts.ts';
import { fontFor, mainFont } from './fonts.ts';

/** Stands in for whatever can't be printed. */
export const OMISSION = '[…]';

const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
const PLAIN = /^[ -~\n]*$/;
// Other scripts join their letters or run right to left, so a stray glyph of theirs in some font is no use.
const SETTABLE =
  /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Bopo}\p{sc=Zyyy}]/u;

export interface Run {
  text: string;
  font: Font;
}

export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

export function regionOf(text: string): Region {
  if (/[\p{sc=Hira}\p{sc=Kana}]/u.test(text)) return 'jp';
  return /\p{sc=Hang}/u.test(text) ? 'kr' : 'sc';
}

function clean(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\t\u1680\u2000-\u200a\u205f]/g, ' ')
    .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFC');
}

function isPrintable(character: string): boolean {
  return PLAIN.test(character) || (SETTABLE.test(character) && !!fontFor(character, 'sans', 'sc'));
}

/** The words of a text that have a character without a font. */
export function unprintableWords(text: string): string[] {
  return clean(text)
    .split(/\s+/)
    .filter((word) => !PLAIN.test(word) && !charactersOf(word).every(isPrintable));
}

/** The text without invisible characters, and with one mark of omission for each stretch that has no font. */
export function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return charactersOf(clean(text))
    .map((character) => (isPrintable(character) ? character : '\ufffe'))
    .join('')
    .replace(/\ufffe(?: *\ufffe)*/g, OMISSION);
}

/** Splits printable text wherever its font changes. */
export function splitRuns(text: string, face: Face, region: Region): Run[] {
  if (PLAIN.test(text)) return [{ text, font: mainFont(face) }];
  const runs: Run[] = [];
  for (const character of charactersOf(text)) {
    const font = fontFor(character, face, region) ?? mainFont(face);
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ text: character, font });
  }
  return runs;
}
