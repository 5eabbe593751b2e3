import './report.css';
import { scalePosition } from '@postern/contract/report-scale';
import type { ReportCandidate, ReportSnapshot } from '@postern/contract/reports';
import type { ReactNode } from 'react';
import { Prose } from '../../components/prose.tsx';
import { useFormat } from '../../lib/format.ts';
import { useTexts } from './texts.ts';

interface TrackProps {
  scale: ReportSnapshot['scale'];
  name: string;
  score: number;
}

// One drawing per row leaves the names as ordinary text, which wraps and follows the reader's font size.
function Track({ scale, name, score }: TrackProps): ReactNode {
  const t = useTexts();
  const { number } = useFormat();
  const at = (value: number): string => `${100 * scalePosition(scale, value)}%`;
  const [lowest, highest] = [scale[0], scale.at(-1)].map((level) => number(level?.value ?? score));
  const label = t('score', { name, score: number(score), lowest: lowest ?? '', highest: highest ?? '' });
  return (
    <svg className="track" role="img" aria-label={label}>
      <line className="track-rail" x2="100%" y1="50%" y2="50%" />
      {scale.map(({ value }) => (
        <circle key={value} className="track-level" cx={at(value)} cy="50%" r="3" />
      ))}
      <line className="track-bar" x2={at(score)} y1="50%" y2="50%" />
      <circle className="track-score" cx={at(score)} cy="50%" r="7" />
    </svg>
  );
}

interface Props {
  report: ReportSnapshot;
  candidate: ReportCandidate;
  heading: 'h2' | 'h3';
}

export function Profile({ report, candidate, heading: Heading }: Props): ReactNode {
  const t = useTexts();
  const { number } = useFormat();
  return (
    <>
      <Heading>{t('profile')}</Heading>
      <ul className="profile">
        {report.competencies.map(({ name }, index) => {
          const { score = null, comment = '' } = candidate.results[index] ?? {};
          return (
            <li key={name}>
              <span className="profile-name">{name}</span>
              <span className="profile-score">
                {score === null ? t('notObserved') : report.scale.find(({ value }) => value === score)?.label}
                {score !== null && <b>{number(score)}</b>}
              </span>
              {score !== null && <Track scale={report.scale} name={name} score={score} />}
              {comment && <Prose text={comment} />}
            </li>
          );
        })}
      </ul>
      {candidate.summary && (
        <>
          <Heading>{t('summary')}</Heading>
          <Prose text={candidate.summary} />
        </>
      )}
    </>
  );
}
