import './report.css';
import { scalePosition } from '@postern/contract/report-scale';
import type { ReportSnapshot } from '@postern/contract/reports';
import { type ReactNode, useState } from 'react';
import { useFormat } from '../../lib/format.ts';
import { useTexts } from './texts.ts';

function Score({ scale, score }: { scale: ReportSnapshot['scale']; score: number | null }): ReactNode {
  const t = useTexts();
  const { number } = useFormat();
  if (score === null) {
    return (
      <td title={t('notObserved')}>
        <span aria-hidden="true">–</span>
        <span className="visually-hidden">{t('notObserved')}</span>
      </td>
    );
  }
  const tint = 0.03 + 0.42 * scalePosition(scale, score) ** 1.5;
  return <td style={{ background: `rgb(31 78 95 / ${tint})` }}>{number(score)}</td>;
}

export function Comparison({ report }: { report: ReportSnapshot }): ReactNode {
  const t = useTexts();
  const { scale, competencies, candidates } = report;
  const [scrolls, setScrolls] = useState(false);
  const hasGaps = candidates.some(({ results }) => results.some(({ score }) => score === null));
  function watchWidth(frame: HTMLDivElement): () => void {
    const observer = new ResizeObserver(() => setScrolls(frame.scrollWidth > frame.clientWidth));
    observer.observe(frame);
    return () => observer.disconnect();
  }
  return (
    <>
      <h2 id="comparison">{t('comparison')}</h2>
      {scrolls && <p className="quiet">{t('scroll', { total: competencies.length })}</p>}
      <div ref={watchWidth} className="comparison" data-crowded={competencies.length > 5}>
        <table aria-labelledby="comparison">
          <thead>
            <tr>
              <th scope="col">{t('candidate')}</th>
              {competencies.map(({ name }) => (
                <th key={name} scope="col" style={{ width: `${68 / competencies.length}%` }}>
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {candidates.map(({ id, name, results }) => (
              <tr key={id}>
                <th scope="row">
                  <a href={`#${id}`}>{name}</a>
                </th>
                {competencies.map((competency, index) => (
                  <Score key={competency.name} scale={scale} score={results[index]?.score ?? null} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="quiet comparison-key">
        {[scale[0], scale.at(-1)].map(
          (level) => level && <span key={level.value}>{`${level.value} ${level.label}`}</span>,
        )}
        {hasGaps && <span>– {t('notObserved')}</span>}
      </p>
    </>
  );
}
