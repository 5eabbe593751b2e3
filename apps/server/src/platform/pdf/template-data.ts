import { colourOn, readableColour } from '@postern/contract/colour';
import { DEFAULT_LOOK } from '@postern/contract/look';
import { REPORT_WORDS } from '@postern/contract/report-words';
import { fromPlainText } from '@postern/contract/rich-text';
import { SANS, SERIF } from './fonts.ts';
import { createPrinter } from './printable.ts';
import type { PdfSection, PdfSpec } from './spec.ts';

/** A section as the template takes it: any text is rich, and `level` is that of its headings. */
type Block = PdfSection & { level: number };

/** A screen reader needs headings that skip no level. */
function withLevels(sections: PdfSection[]): Block[] {
  let chapterLevel = 0;
  let level = 0;
  let headingLevel = 0;
  return sections.map((section) => {
    if (section.kind === 'chapter') chapterLevel = headingLevel = level = 1;
    else if (section.kind === 'appendix') chapterLevel = 0;
    else if (section.kind === 'heading') headingLevel = level = chapterLevel + 1;
    else if (section.kind === 'subheading') level = headingLevel + 1;
    if (section.kind !== 'text') return { ...section, level };
    const text = typeof section.text === 'string' ? fromPlainText(section.text) : section.text;
    return { ...section, text, level: level + 1 };
  });
}

export function templateData(spec: PdfSpec): object {
  const { title, language, senderName, front = null, watermark = null, look = DEFAULT_LOOK } = spec;
  const { confidential, page, pageOf } = REPORT_WORDS[language];
  const texts = {
    title,
    senderName,
    front,
    watermark,
    footer: look.footer,
    blocks: withLevels(spec.sections),
  };
  const json = JSON.stringify(texts);
  const printer = createPrinter(json);
  const printed: typeof texts = JSON.parse(json, (_, value: unknown) =>
    typeof value === 'string' ? printer.print(value) : value,
  );
  const fonts = (first: string): string[] => [...new Set([first, SANS, SERIF, ...printer.families()])];
  return {
    ...printed,
    language,
    words: { confidential, page, pageOf },
    cover: look.cover,
    colours: { brand: look.colour, onBrand: colourOn(look.colour), accent: readableColour(look.colour) },
    textFonts: fonts(look.typeface === 'sans' ? SANS : SERIF),
    labelFonts: fonts(look.typeface === 'serif' ? SERIF : SANS),
    hasLogo: spec.logo !== undefined,
    hasSignature: spec.signature !== undefined,
  };
}
