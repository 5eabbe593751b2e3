import type { ImportCandidatesInput, ImportRow, RowDecision } from '@postern/contract/import';
import { compare, type Verdict } from './match-rows.ts';

/** Follows each decision that its row allows. A candidate can be the person of one row only. */
export function settleRows(rows: ImportRow[], decisions: ImportCandidatesInput['decisions']): ImportRow[] {
  const taken = new Set<string>();

  function follow(row: ImportRow, decision: RowDecision): Verdict | undefined {
    if (decision === 'skip') return { status: 'existing' };
    if (decision === 'new') {
      if (!row.maybe && row.status !== 'new') return undefined;
      // The outside id stays with the candidate who has it.
      const isHeld = row.maybe?.some(({ externalId }) => externalId === row.externalId);
      return { status: 'new', externalId: isHeld ? undefined : row.externalId };
    }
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
