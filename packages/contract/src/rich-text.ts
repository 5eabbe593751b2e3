import { z } from 'zod';
import { paragraphs } from './common.ts';

export const MAX_RICH_TEXT_LENGTH = 20_000;

/** A run of characters in one style. A `\n` in it is a line break. Nothing in it is markup. */
const span = z.object({
  text: paragraphs(MAX_RICH_TEXT_LENGTH).min(1),
  bold: z.literal(true).optional(),
  italic: z.literal(true).optional(),
});

// Nothing may be empty, so a text never has more parts than characters.
function several<Part extends z.ZodType>(part: Part): z.ZodArray<Part> {
  return z.array(part).min(1).max(MAX_RICH_TEXT_LENGTH);
}

const spans = several(span);
const sublist = z.object({ ordered: z.boolean(), items: several(z.object({ spans })) });
const listItem = z.object({ spans, sublist: sublist.optional() });

const block = z.discriminatedUnion('type', [
  z.object({ type: z.literal('paragraph'), spans }),
  z.object({ type: z.literal('heading'), spans }),
  z.object({ type: z.literal('list'), ordered: z.boolean(), items: several(listItem) }),
]);

/** Paragraphs, subheadings and lists of up to two levels. An empty text is `[]`. Inputs use `richTextOf`. */
export const richText = z.array(block).max(MAX_RICH_TEXT_LENGTH);

export type Span = z.infer<typeof span>;
export type ListItem = z.infer<typeof listItem>;
export type Block = z.infer<typeof block>;
export type RichText = Block[];

function plainSpans(line: Span[]): string {
  return line.map(({ text }) => text).join('');
}

function plainList({ ordered, items }: { ordered: boolean; items: ListItem[] }, indent: string): string[] {
  return items.flatMap((item, at) => [
    `${indent}${ordered ? `${at + 1}.` : '-'} ${plainSpans(item.spans)}`,
    ...(item.sublist ? plainList(item.sublist, '  ') : []),
  ]);
}

/** Blocks are set apart by an empty line, and list items get a dash or their number. */
export function toPlainText(text: RichText): string {
  return text
    .map((part) => (part.type === 'list' ? plainList(part, '').join('\n') : plainSpans(part.spans)))
    .join('\n\n');
}

/** An empty line starts a paragraph. Nothing else is interpreted, so asterisks and dashes stay. */
export function fromPlainText(plain: string): RichText {
  return plain
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .filter((text) => text.trim() !== '')
    .map((text) => ({ type: 'paragraph', spans: [{ text }] }));
}

/** Rewrites the characters, and keeps the structure. `change` must not return an empty string. */
export function mapText(text: RichText, change: (characters: string) => string): RichText {
  const inLine = (line: Span[]): Span[] => line.map((part) => ({ ...part, text: change(part.text) }));
  const inItem = (item: ListItem): ListItem => ({
    spans: inLine(item.spans),
    ...(item.sublist && { sublist: { ...item.sublist, items: item.sublist.items.map(inItem) } }),
  });
  return text.map((part) =>
    part.type === 'list'
      ? { ...part, items: part.items.map(inItem) }
      : { ...part, spans: inLine(part.spans) },
  );
}

/** For inputs: a rich text whose plain form has at most `maxLength` characters. */
export function richTextOf(maxLength: number): typeof richText {
  return richText.refine(
    (text) => toPlainText(text).length <= maxLength,
    `Must have at most ${maxLength} characters`,
  );
}
