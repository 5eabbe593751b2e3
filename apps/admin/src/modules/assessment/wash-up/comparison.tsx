import { Anchor, Text, UnstyledButton } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { planIn } from '@postern/contract/plan-language';
import type { Standing } from '@postern/contract/wash-up';
import { type ReactNode, useState } from 'react';
import { Status } from '../../../kit/status.tsx';
import { useLanguage } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import classes from '../consensus/consensus.module.css';
import { Gap, Score } from '../consensus/figures.tsx';
import { useTexts as useConsensusTexts } from '../consensus/texts.ts';
import { useTexts } from './texts.ts';

function State({ isHidden, agreed, lateRatings, total }: Standing): ReactNode {
  const t = useTexts();
  const consensus = useConsensusTexts();
  if (isHidden) return <Status>{t('hidden')}</Status>;
  if (lateRatings > 0)
    return <Status tone="warning">{consensus('lateRatings', { count: lateRatings })}</Status>;
  return agreed ? (
    <Status tone="good">{t('agreed')}</Status>
  ) : (
    <Status>{t(total === null ? 'notBegun' : 'draft')}</Status>
  );
}

interface ComparisonProps {
  plan: Plan;
  candidates: Standing[];
  onPick: (candidateId: string) => void;
}

/** In the order of the wash-up. Only people rank candidates, so it sorts by total only when asked to. */
export function Comparison({ plan, candidates, onPick }: ComparisonProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const consensus = useConsensusTexts();
  const { competencies } = planIn(plan, useLanguage());
  const [isSorted, setSorted] = useState(false);
  const rows = isSorted
    ? candidates.toSorted((first, second) => (second.total ?? 0) - (first.total ?? 0))
    : candidates;
  const hasTargets = competencies.some(({ target }) => target !== null);
  const isBelow = (score: unknown, at: number): boolean =>
    typeof score === 'number' && score < (competencies[at]?.target ?? 0);
  return (
    <div className={classes.scroller}>
      <table aria-label={t('comparison')} className={classes.matrix}>
        <thead>
          <tr>
            <th scope="col">{common('candidate')}</th>
            {competencies.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
            <th scope="col" aria-sort={isSorted ? 'descending' : undefined}>
              <UnstyledButton
                fz="inherit"
                p={6}
                td="underline"
                title={t('sort')}
                onClick={() => setSorted(!isSorted)}
              >
                {consensus('total')} {isSorted && '↓'}
              </UnstyledButton>
            </th>
            {hasTargets && <th scope="col">{consensus('toTarget')}</th>}
            <th scope="col">{consensus('recommendation')}</th>
            <th scope="col">{common('status')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <th scope="row">
                <Anchor component="button" inherit ta="left" onClick={() => onPick(row.id)}>
                  {row.name}
                </Anchor>
              </th>
              {row.scores.map((score, at) => (
                <td key={at}>
                  <Text span size="lg" c={isBelow(score, at) ? 'red.8' : undefined}>
                    <Score value={score} />
                    {isBelow(score, at) && (
                      <small role="img" aria-label={t('belowTarget')}>
                        {' '}
                        ▾
                      </small>
                    )}
                  </Text>
                </td>
              ))}
              <td className={classes.figure}>
                <Score value={row.total} />
              </td>
              {hasTargets && (
                <td>
                  <Gap value={row.gap} />
                </td>
              )}
              <td>{row.recommendation && consensus(row.recommendation)}</td>
              <td>
                <State {...row} />
              </td>
            </tr>
          ))}
        </tbody>
        {hasTargets && (
          <tfoot>
            <tr>
              <th scope="row">{consensus('target')}</th>
              {competencies.map(({ id, target }) => (
                <td key={id}>
                  <Score value={target} />
                </td>
              ))}
              <td colSpan={4} />
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
