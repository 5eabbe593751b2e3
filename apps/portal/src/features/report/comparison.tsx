import type { Overview, OverviewRow } from '@postern/contract/report-scores';
import { type ReactNode, useState } from 'react';
import { useTexts } from './texts.ts';

function Score({ text, shade }: OverviewRow['cells'][number]): ReactNode {
  const t = useTexts();
  if (text === null) {
    return (
      <td title={t('notObserved')}>
        <span aria-hidden="true">–</span>
        <span className="visually-hidden">{t('notObserved')}</span>
      </td>
    );
  }
  return (
    <td style={{ background: `color-mix(in srgb, var(--accent) ${38 * shade}%, transparent)` }}>{text}</td>
  );
}

/** The verdict stays beside the name, so that a phone shows it without scrolling. */
export function Comparison({
  overview: { labels, competencies, rows, key },
}: {
  overview: Overview;
}): ReactNode {
  const t = useTexts();
  const [scrolls, setScrolls] = useState(false);
  const columns = labels.total ? [labels.total, ...competencies] : competencies;
  function watchWidth(frame: HTMLDivElement): () => void {
    const observer = new ResizeObserver(() => setScrolls(frame.scrollWidth > frame.clientWidth));
    observer.observe(frame);
    return () => observer.disconnect();
  }
  return (
    <>
      {scrolls && <p className="quiet">{t('scroll', { total: competencies.length })}</p>}
      <div ref={watchWidth} className="comparison" data-crowded={columns.length > 5}>
        <table aria-label={t('comparison')}>
          <thead>
            <tr>
              <th scope="col">{labels.name}</th>
              {columns.map((name, at) => (
                <th key={at} scope="col" style={{ width: `${62 / columns.length}%` }}>
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ candidateId, name, cells, total, recommendation }) => (
              <tr key={candidateId ?? name} className={candidateId ? undefined : 'requirement'}>
                <th scope="row">
                  {candidateId ? <a href={`#${candidateId}`}>{name}</a> : name}
                  {recommendation && <small>{recommendation}</small>}
                </th>
                {labels.total && <td className="total">{total}</td>}
                {cells.map((cell, at) => (
                  <Score key={at} {...cell} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="quiet comparison-key">
        {key.map((entry) => (
          <span key={entry}>{entry}</span>
        ))}
      </p>
    </>
  );
}
