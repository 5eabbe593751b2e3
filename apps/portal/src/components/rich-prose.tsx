import type { ListItem, RichText, Span } from '@postern/contract/rich-text';
import { Fragment, type ReactNode } from 'react';
import { withLinks } from './prose.tsx';

function inline(spans: Span[]): ReactNode {
  return spans.map(({ text, bold, italic }, at) => {
    const slanted = italic ? <em>{withLinks(text)}</em> : withLinks(text);
    return <Fragment key={at}>{bold ? <strong>{slanted}</strong> : slanted}</Fragment>;
  });
}

function List({ ordered, items }: { ordered: boolean; items: ListItem[] }): ReactNode {
  const Tag = ordered ? 'ol' : 'ul';
  return (
    <Tag className="note-text" dir="auto">
      {items.map(({ spans, sublist }, at) => (
        <li key={at}>
          {inline(spans)}
          {sublist && <List {...sublist} />}
        </li>
      ))}
    </Tag>
  );
}

export function Heading({
  level,
  ...props
}: {
  level: number;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const Tag = `h${level}` as 'h2';
  return <Tag dir="auto" {...props} />;
}

/** A text from the editor. `level` is that of its subheadings. */
export function RichProse({ text, level }: { text: RichText; level: number }): ReactNode {
  return text.map((part, at) => {
    if (part.type === 'list') return <List key={at} {...part} />;
    return part.type === 'heading' ? (
      <Heading key={at} level={level} className="subheading">
        {inline(part.spans)}
      </Heading>
    ) : (
      <p key={at} className="note-text" dir="auto">
        {inline(part.spans)}
      </p>
    );
  });
}
