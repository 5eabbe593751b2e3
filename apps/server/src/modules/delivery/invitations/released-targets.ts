import type { Scope } from '../../../platform/db/scope.ts';

/** The candidates, and for their companies the engagements, to whom a report or a document is released. */
export async function releasedTargets({ db }: Scope, engagementIds: string[]): Promise<Set<string>> {
  const where = { engagementId: { in: engagementIds } };
  const reports = await db.report.groupBy({ by: ['targetId'], where: { ...where, status: 'released' } });
  const released = new Set(reports.map(({ targetId }) => targetId));
  for (const document of await db.document.findMany({ where })) {
    if (document.releasedToCompanyAt) released.add(document.engagementId);
    if (document.releasedToCandidateAt && document.candidateId) released.add(document.candidateId);
  }
  return released;
}
