import './report.css';
import type { ReportBlock } from '@postern/contract/report-outline';
import { Fragment, type ReactNode } from 'react';
import { Prose } from '../../components/prose.tsx';
import { Heading, RichProse } from '../../components/rich-prose.tsx';
import { Comparison } from './comparison.tsx';
import { Profile } from './profile.tsx';

function show(block: ReportBlock, level: number, before: ReportBlock | undefined): ReactNode {
  switch (block.kind) {
    case 'heading':
      return <Heading level={level}>{block.text}</Heading>;
    case 'subheading':
      return (
        <Heading level={level + 1} className="subheading">
          {block.text}
        </Heading>
      );
    case 'text':
      if (typeof block.text === 'string') return <Prose text={block.text} />;
      return <RichProse text={block.text} level={level + (before?.kind === 'subheading' ? 2 : 1)} />;
    case 'overview':
      return <Comparison overview={block} />;
    case 'profile':
      return <Profile profile={block} />;
    case 'signature':
      return (
        <p className="signature">
          <strong>{block.name}</strong>
          <span className="quiet">{block.role}</span>
        </p>
      );
    default:
      return (
        <dl className={block.kind}>
          {block.terms.map(([term, meaning], at) => (
            <div key={at}>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      );
  }
}

/** Shows the blocks from which the PDF is set as well. `level` is that of their headings. */
export function Blocks({
  blocks = [],
  level,
}: {
  blocks: ReportBlock[] | undefined;
  level: 2 | 3;
}): ReactNode {
  return blocks.map((block, at) => <Fragment key={at}>{show(block, level, blocks[at - 1])}</Fragment>);
}
