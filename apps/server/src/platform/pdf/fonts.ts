import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';

export type Face = 'serif' | 'serifBold' | 'sans' | 'sansBold';
/** Chinese, Japanese and Korean share characters but draw them differently. */
export type Region = 'sc' | 'jp' | 'kr';

const require = createRequire(import.meta.url);
const FILES: Record<Face, string> = {
  serif: 'source-serif-4/400Regular/SourceSerif4_400Regular.ttf',
  serifBold: 'source-serif-4/600SemiBold/SourceSerif4_600SemiBold.ttf',
  sans: 'source-sans-3/400Regular/SourceSans3_400Regular.ttf',
  sansBold: 'source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf',
};
const REGIONS: Region[] = ['sc', 'jp', 'kr'];

const opened = new Map<string, Font>();
const slices = new Map<Region, Map<number, string>>();

function open(file: string): Font {
  const font = openSync(require.resolve(file));
  if ('fonts' in font) throw new Error(`${file} holds more than one font.`);
  return font;
}

function cached(name: string, load: () => Font): Font {
  const font = opened.get(name) ?? load();
  opened.set(name, font);
  return font;
}

export function mainFont(face: Face): Font {
  return cached(face, () => open(`@expo-google-fonts/${FILES[face]}`));
}

/** The CJK fonts come in about a hundred slices each, and only those a text needs are opened. */
function slicesOf(region: Region): Map<number, string> {
  const known = slices.get(region);
  if (known) return known;
  const index = new Map<number, string>();
  const ranges: Record<string, string> = require(`@fontsource-variable/noto-sans-${region}/unicode.json`);
  for (const [slice, list] of Object.entries(ranges)) {
    for (const range of list.split(',')) {
      const [first = 0, last = first] = range
        .slice(2)
        .split('-')
        .map((hex) => Number.parseInt(hex, 16));
      for (let point = first; point <= last; point++) index.set(point, slice.replace(/[[\]]/g, ''));
    }
  }
  slices.set(region, index);
  return index;
}

function cjkFont(region: Region, codePoint: number, wght: number): Font | undefined {
  const slice = slicesOf(region).get(codePoint);
  if (!slice) return undefined;
  const name = `NotoSans${region.toUpperCase()}-${wght}-${slice}`;
  return cached(name, () => {
    const family = `noto-sans-${region}`;
    const font = open(`@fontsource-variable/${family}/files/${family}-${slice}-wght-normal.woff2`);
    // Every slice and weight has the same name, and PDFKit would take them for one font.
    return Object.defineProperty(font.getVariation({ wght }), 'postscriptName', { value: name });
  });
}

/** The first font that has the whole of a character with its accents. */
export function fontFor(character: string, face: Face, region: Region): Font | undefined {
  const points = Array.from(character, (part) => part.codePointAt(0) ?? 0);
  const covers = (font: Font): boolean => points.every((point) => font.hasGlyphForCodePoint(point));
  const bold = face.endsWith('Bold');
  const western = [mainFont(face), mainFont(bold ? 'sansBold' : 'sans')].find(covers);
  if (western) return western;
  for (const candidate of new Set([region, ...REGIONS])) {
    const font = cjkFont(candidate, points[0] ?? 0, bold ? 600 : 400);
    if (font && covers(font)) return font;
  }
  return undefined;
}
