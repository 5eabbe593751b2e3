import type { Block, ListItem, RichText, Span } from '@postern/contract/rich-text';
import type { JSONContent } from '@tiptap/core';

export const HEADING_LEVEL = 3;

function toInline(spans: Span[]): JSONContent[] {
  return spans.flatMap(({ text, bold, italic }) => {
    const marks = [...(bold ? [{ type: 'bold' }] : []), ...(italic ? [{ type: 'italic' }] : [])];
    return text
      .split(/(\n)/)
      .filter(Boolean)
      .map((part) => (part === '\n' ? { type: 'hardBreak', marks } : { type: 'text', text: part, marks }));
  });
}

function toList({ ordered, items }: { ordered: boolean; items: ListItem[] }): JSONContent {
  return {
    type: ordered ? 'orderedList' : 'bulletList',
    content: items.map(({ spans, sublist }) => ({
      type: 'listItem',
      content: [{ type: 'paragraph', content: toInline(spans) }, ...(sublist ? [toList(sublist)] : [])],
    })),
  };
}

export function toDocument(text: RichText): JSONContent {
  const content = text.map((block): JSONContent => {
    if (block.type === 'list') return toList(block);
    const attrs = block.type === 'heading' ? { level: HEADING_LEVEL } : undefined;
    return { type: block.type, attrs, content: toInline(block.spans) };
  });
  return { type: 'doc', content: content.length > 0 ? content : [{ type: 'paragraph' }] };
}

/** Neighbours in one style become one span. A line of nothing but white space has none. */
function spansOf(inline: JSONContent[] = []): Span[] {
  const spans: Span[] = [];
  for (const { type, text = '', marks = [] } of inline) {
    const characters = type === 'hardBreak' ? '\n' : text.replace(/[\0\p{Cs}]/gu, '');
    const has = (name: string): boolean => marks.some((mark) => mark.type === name);
    const style: Omit<Span, 'text'> = {
      ...(has('bold') && { bold: true }),
      ...(has('italic') && { italic: true }),
    };
    const last = spans.at(-1);
    if (last && last.bold === style.bold && last.italic === style.italic) last.text += characters;
    else if (characters) spans.push({ text: characters, ...style });
  }
  return spans.some(({ text }) => text.trim() !== '') ? spans : [];
}

function isList({ type }: JSONContent): boolean {
  return type === 'bulletList' || type === 'orderedList';
}

function lineOf({ content = [] }: JSONContent): Span[] {
  const paragraphs = content.filter((node) => !isList(node) && node.content);
  return spansOf(paragraphs.flatMap((node) => [{ type: 'hardBreak' }, ...(node.content ?? [])]).slice(1));
}

/** The lines of all lists inside an item, however deep. */
function linesBelow({ content = [] }: JSONContent): Span[][] {
  return content
    .filter(isList)
    .flatMap((list) => list.content ?? [])
    .flatMap((item) => [lineOf(item), ...linesBelow(item)])
    .filter((spans) => spans.length > 0);
}

function itemsOf(item: JSONContent): ListItem[] {
  const spans = lineOf(item);
  const items = linesBelow(item).map((line) => ({ spans: line }));
  if (spans.length === 0) return items;
  const ordered = item.content?.find(isList)?.type === 'orderedList';
  return [items.length > 0 ? { spans, sublist: { ordered, items } } : { spans }];
}

/** Keys stand in the contract's order, since forms compare values as JSON. */
export function fromDocument({ content = [] }: JSONContent): RichText {
  return content.flatMap((node): Block[] => {
    if (isList(node)) {
      const items = (node.content ?? []).flatMap(itemsOf);
      return items.length > 0 ? [{ type: 'list', ordered: node.type === 'orderedList', items }] : [];
    }
    const spans = spansOf(node.content);
    return spans.length > 0 ? [{ type: node.type === 'heading' ? 'heading' : 'paragraph', spans }] : [];
  });
}
