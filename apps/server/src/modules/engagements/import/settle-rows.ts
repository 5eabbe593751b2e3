import type { ImportCandidatesInput, ImportRow, RowDecision } from '@postern/contract/import';
import { compare, type Verdict } from './match-rows.ts';

/** Follows each decision that its row allows. A candidate can be the person of one row only. */
export function settleRows(rows: ImportRow[], decisions: ImportCandidatesInput['decisions']): ImportRow[] {
  const taken = new Set<string>();

  function follow(row: ImportRow, decision: RowDecision): Verdict | undefined {
    if (decision === 'skip') return { status: 'existing' };
    if (decision === 'new') return row.maybe || row.status === 'new' ? { status: 'new' } : undefined;
    const meant = row.maybe?.find(({ id }) => id === decision.candidateId && !taken.has(id));
    if (!meant) return undefined;
    taken.add(meant.id);
    return compare(row, meant);
  }

  return rows.map((row) => {
    const decision = decisions?.[row.row];
    const verdict = decision && follow(row, decision);
    return verdict ? { ...row, problem: undefined, ...verdict, decision } : row;
  });
}
