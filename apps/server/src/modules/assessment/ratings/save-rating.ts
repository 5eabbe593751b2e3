import { ratingFailures, type SaveRatingInput } from '@postern/contract/ratings';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { markColumns, markOf } from '../plan/marks.ts';
import { withOpenSheet } from './open-sheet.ts';

/** Sending the same content again succeeds, so a save whose answer was lost can be repeated. */
export function saveRating(
  scope: Scope,
  assessorId: string,
  { candidateId, cellId, score, evidence, version }: SaveRatingInput,
): Promise<{ version: number }> {
  return withOpenSheet(scope, { candidateId, assessorId }, async (scope, sheet, plan) => {
    if (!plan.cells.some(({ id }) => id === cellId)) throw new Refusal(ratingFailures.cell_removed);
    const key = { sheetId: sheet.id, cellId };
    const stored = await scope.db.rating.findFirst({ where: key });
    const current = {
      score: stored && markOf(stored),
      evidence: stored?.evidence ?? '',
      version: stored?.version ?? 0,
    };
    if (stored && current.score === score && current.evidence === evidence) return current;
    if (current.version !== version) throw new Refusal(ratingFailures.rating_changed, current);

    const data = { ...markColumns(plan, score), evidence, version: version + 1 };
    await scope.db.rating.upsert({
      where: { sheetId_cellId: key },
      create: { workspaceId: scope.workspaceId, engagementId: sheet.engagementId, ...key, ...data },
      update: data,
    });
    // Evidence is saved at every pause in typing, which would drown the log. The score itself stays out of it.
    if (!stored || current.score !== score)
      await recordAudit(scope, 'candidate.rated', candidateId, { cellId });
    return data;
  });
}
