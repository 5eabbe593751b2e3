import type { Scope } from '../../../platform/db/scope.ts';
import { withheldFromCompany } from '../briefing/withheld.ts';

/** For each of an engagement's targets, when the newest report or document that it can read was released. */
export async function releaseTimes(scope: Scope, engagementId: string): Promise<Map<string, Date>> {
  const { db } = scope;
  const withheld = new Set<string | null>(await withheldFromCompany(scope, engagementId));
  const times = new Map<string, Date>();
  function add(targetId: string | null, at: Date | null): void {
    if (targetId && at && at > (times.get(targetId) ?? new Date(0))) times.set(targetId, at);
  }
  const select = { targetId: true, createdAt: true };
  for (const report of await db.report.findMany({ where: { engagementId, status: 'released' }, select }))
    add(report.targetId, report.createdAt);
  for (const document of await db.document.findMany({ where: { engagementId } })) {
    if (!withheld.has(document.candidateId)) add(engagementId, document.releasedToCompanyAt);
    add(document.candidateId, document.releasedToCandidateAt);
  }
  return times;
}
