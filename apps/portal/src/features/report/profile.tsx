import type { Profile as ProfileBlock } from '@postern/contract/report-scores';
import type { ReactNode } from 'react';

type Row = ProfileBlock['rows'][number];

function at({ position }: { position: number }): string {
  return `${100 * position}%`;
}

// One drawing per row leaves the names as ordinary text, which wraps and follows the reader's font size.
function Track({
  levels,
  row: { name, score, target },
}: Pick<ProfileBlock, 'levels'> & { row: Row }): ReactNode {
  if (!score) return null;
  return (
    <svg className="track" role="img" aria-label={`${name}: ${score.description}`}>
      <line className="track-rail" x2="100%" y1="50%" y2="50%" />
      {levels.map((level) => (
        <circle key={level.text} className="track-level" cx={at(level)} cy="50%" r="3" />
      ))}
      <line className="track-bar" x2={at(score)} y1="50%" y2="50%" />
      <circle className="track-score" cx={at(score)} cy="50%" r="7" />
      {target && <line className="track-target" x1={at(target)} x2={at(target)} y1="-4" y2="18" />}
    </svg>
  );
}

export function Profile({ profile: { labels, levels, rows } }: { profile: ProfileBlock }): ReactNode {
  return (
    <ul className="profile">
      {rows.map((row) => (
        <li key={row.name}>
          <span className="profile-name">{row.name}</span>
          <span className="profile-score">
            {row.level}
            {row.score && <b>{row.score.text}</b>}{' '}
            {row.target && <span className="profile-target">{`${labels.target} ${row.target.text}`}</span>}
          </span>
          <Track levels={levels} row={row} />
        </li>
      ))}
    </ul>
  );
}
