import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Font } from 'fontkit';

const require = createRequire(import.meta.url);

export const SERIF = 'Source Serif 4';
export const SANS = 'Source Sans 3';
const [CHINESE, JAPANESE, KOREAN] = ['Noto Sans SC', 'Noto Sans JP', 'Noto Sans KR'];
const SCRIPTS = [
  ...[
    'Arabic',
    'Armenian',
    'Bengali',
    'Devanagari',
    'Ethiopic',
    'Georgian',
    'Gujarati',
    'Gurmukhi',
    'Hebrew',
  ],
  ...['Kannada', 'Khmer', 'Lao', 'Malayalam', 'Myanmar', 'Sinhala', 'Tamil', 'Telugu', 'Thai'],
];
const FALLBACKS = [...SCRIPTS.map((script) => `Noto Sans ${script}`), 'Noto Sans Symbols 2', 'Noto Emoji'];
const STYLES = ['400Regular', '400Regular_Italic', '600SemiBold', '600SemiBold_Italic'];

function folderOf(family: string, style: string): string {
  const name = family.toLowerCase().replaceAll(' ', '-');
  return join(dirname(require.resolve(`@expo-google-fonts/${name}/package.json`)), style);
}

/** Each holds one font file. */
export function fontFolders(): string[] {
  return [SERIF, SANS, ...FALLBACKS, CHINESE, JAPANESE, KOREAN]
    .flatMap((family) => STYLES.map((style) => folderOf(family, style)))
    .filter(existsSync);
}

const opened = new Map<string, Font>();

function open(family: string): Font {
  const folder = folderOf(family, '400Regular');
  const file = readdirSync(folder).find((name) => name.endsWith('.ttf')) ?? '';
  // Loaded late, since most reports have only letters that need no looking up.
  const fontkit: typeof import('fontkit') = require('fontkit');
  const font = fontkit.openSync(join(folder, file));
  if ('fonts' in font) throw new Error(`${file} holds more than one font.`);
  opened.set(family, font);
  return font;
}

/** Chinese, Japanese and Korean share characters but draw them differently, so the text decides their order. */
export function familiesFor(text: string): string[] {
  const isJapanese = /[\p{sc=Hira}\p{sc=Kana}]/u.test(text);
  const first = isJapanese ? JAPANESE : /\p{sc=Hang}/u.test(text) ? KOREAN : CHINESE;
  return [...new Set([SANS, SERIF, ...FALLBACKS, first, CHINESE, JAPANESE, KOREAN])];
}

/** The first of the families that has the whole of a character with its accents. */
export function familyWith(character: string, families: string[]): string | undefined {
  const points = Array.from(character, (part) => part.codePointAt(0) ?? 0);
  return families.find((family) => {
    const font = opened.get(family) ?? open(family);
    return points.every((point) => font.hasGlyphForCodePoint(point));
  });
}
