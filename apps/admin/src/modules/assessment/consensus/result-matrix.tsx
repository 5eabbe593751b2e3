import { Text } from '@mantine/core';
import type { Mark, Plan } from '@postern/contract/plan';
import { totalsOf } from '@postern/contract/totals';
import { type KeyboardEvent, type ReactNode, type TdHTMLAttributes, useEffect, useRef } from 'react';
import classes from './consensus.module.css';
import { ExerciseScores } from './exercise-scores.tsx';
import { Gap, Score } from './figures.tsx';
import { type Cursor, moved, typedMark } from './matrix-keys.ts';
import { useTexts } from './texts.ts';
import type { Row } from './use-consensus-edit.ts';

interface MatrixProps {
  /** With only the exercises in which something is rated. */
  plan: Plan;
  rows: Row[];
  cursor: Cursor;
  takesFocus: boolean;
  onMove: (cursor: Cursor) => void;
  /** Left out for someone who only looks on. */
  onScore?: (competencyId: string, score: Mark) => void;
}

export function ResultMatrix({ plan, rows, cursor, takesFocus, onMove, onScore }: MatrixProps): ReactNode {
  const t = useTexts();
  const { competencies, exercises } = plan;
  const table = useRef<HTMLTableElement>(null);
  const keyBefore = useRef('');
  const last = { row: rows.length - 1, column: exercises.length + 1 };
  const hasTargets = competencies.some(({ target }) => target !== null);
  const totals = totalsOf(
    competencies,
    rows.map(({ score }) => score),
  );

  useEffect(() => {
    if (takesFocus) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [takesFocus]);

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[cursor.row];
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = moved(cursor, event.key, last);
    const mark = typedMark(plan, row.score, event.key, keyBefore.current);
    keyBefore.current = event.key;
    if (next) table.current?.querySelector<HTMLElement>(`[data-at="${next.row} ${next.column}"]`)?.focus();
    if (mark !== undefined) onScore?.(row.competencyId, mark);
    if (next || mark !== undefined) event.preventDefault();
  }

  function cell(row: number, column: number): TdHTMLAttributes<HTMLElement> & { 'data-at': string } {
    const isSelected = cursor.row === row && cursor.column === column;
    return {
      'data-at': `${row} ${column}`,
      'aria-selected': isSelected,
      tabIndex: isSelected ? 0 : -1,
      onFocus: () => onMove({ row, column }),
    };
  }

  return (
    <div className={classes.scroller}>
      <table
        ref={table}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table that takes arrow keys is a grid
        role="grid"
        aria-label={t('matrix')}
        className={classes.matrix}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <th scope="col">{t('competency')}</th>
            {exercises.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
            <th scope="col">{t('mean')}</th>
            <th scope="col">{t('agreed')}</th>
            {hasTargets && <th scope="col">{t('target')}</th>}
            {hasTargets && <th scope="col">{t('toTarget')}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => {
            const { name, weight = 1, target = null } = competencies[at] ?? {};
            const gap = typeof row.score === 'number' && target !== null ? row.score - target : null;
            return (
              <tr key={row.competencyId} data-current={at === cursor.row ? '' : undefined}>
                <th scope="row" {...cell(at, 0)}>
                  {name}{' '}
                  {weight !== 1 && (
                    <Text span size="xs" c="dimmed" title={t('weight')}>
                      ×<Score value={weight} />
                    </Text>
                  )}
                </th>
                {exercises.map(({ id }, column) => (
                  <td
                    key={id}
                    data-finding={row.disputed.includes(id) ? 'disagreement' : undefined}
                    {...cell(at, column + 1)}
                  >
                    <ExerciseScores row={row} exerciseId={id} />
                  </td>
                ))}
                <td>
                  <Score value={row.mean} />
                </td>
                <td className={classes.figure} {...cell(at, last.column)}>
                  {row.score === null ? (
                    <Text c="dimmed" size="xs">
                      {t('open')}
                    </Text>
                  ) : (
                    <Score value={row.score} />
                  )}
                </td>
                {hasTargets && (
                  <td>
                    <Score value={target} />
                  </td>
                )}
                {hasTargets && (
                  <td>
                    <Gap value={gap} />
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={exercises.length + 2}>
              {t('total')}
            </th>
            <td className={classes.figure}>
              <Score value={totals.total} />
            </td>
            {hasTargets && (
              <td>
                <Score value={totals.target} />
              </td>
            )}
            {hasTargets && (
              <td>
                <Gap value={totals.gap} />
              </td>
            )}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
