import { ratingFailures, type SaveRatingInput } from '@postern/contract/ratings';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { markColumns, markOf } from '../plan/marks.ts';
import { ticksOf, withSheet } from './open-sheet.ts';

/** Sending the same content again succeeds, so a save whose answer was lost can be repeated. */
export function saveRating(
  scope: Scope,
  assessorId: string,
  { candidateId, cellId, score, evidence, indicators: ticked, keepIfLate, version }: SaveRatingInput,
): Promise<{ version: number }> {
  return withSheet(scope, { candidateId, assessorId }, async (scope, { plan, duties, isLate, open }) => {
    const cell = plan.cells.find(({ id }) => id === cellId);
    const sheet = await open({ exerciseId: cell?.exerciseId, keepIfLate });
    if (!cell) throw new Refusal(ratingFailures.cell_removed);
    const key = { sheetId: sheet.id, cellId };
    const stored = await scope.db.rating.findFirst({ where: key });
    // An indicator that has left the plan meanwhile must not cost the rest of the rating.
    const offered = plan.competencies.find(({ id }) => id === cell.competencyId)?.indicators ?? [];
    const known = (ids: string[]): string[] => offered.map(({ id }) => id).filter((id) => ids.includes(id));
    const current = {
      score: stored && markOf(stored),
      evidence: stored?.evidence ?? '',
      indicators: known(stored ? ticksOf(stored) : []),
      version: stored?.version ?? 0,
    };
    const indicators = known(ticked ?? current.indicators);
    const hasSameTicks = indicators.join() === current.indicators.join();
    if (stored && current.score === score && current.evidence === evidence && hasSameTicks) return current;
    if (current.version !== version) throw new Refusal(ratingFailures.rating_changed, current);

    const lateAt = isLate && (keepIfLate || duties) ? new Date() : undefined;
    const data = {
      ...markColumns(plan, score),
      evidence,
      indicatorIds: indicators,
      lateAt,
      version: version + 1,
    };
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
