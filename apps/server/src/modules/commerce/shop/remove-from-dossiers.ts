import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Dossier } from './dossier.ts';
import { dossier } from './dossier.ts';

function without(reports: Dossier['reports'], { engagementId, candidateId }: Subject): Dossier['reports'] {
  if (candidateId === null) return reports.filter((report) => report.engagementId !== engagementId);
  return reports.map(({ snapshot, ...report }) => ({
    ...report,
    snapshot: { ...snapshot, candidates: snapshot.candidates.filter(({ id }) => id !== candidateId) },
  }));
}

/**
 * Takes a candidate, or without one the whole engagement, out of every bought dossier, and returns how many
 * changed. Their PDFs are deleted, and set anew when next asked for. Call it in the transaction that erases,
 * after `lockEngagement`, which keeps a purchase under way from slipping past.
 */
export function removeFromDossiers(scope: Scope, subject: Subject): Promise<number> {
  return scope.transact(async ({ db, lock }) => {
    const purchases = await db.purchase.findMany({
      where: { engagementIds: { has: subject.engagementId } },
      select: { id: true },
      orderBy: { id: 'asc' },
    });
    let count = 0;
    for (const where of purchases) {
      // A dossier spans engagements, so another erasure may be rewriting it.
      await lock('Purchase', where);
      const locked = await db.purchase.findUnique({ where });
      if (!locked) continue;
      const before = dossier.parse(locked.dossier);
      const reports = without(before.reports, subject);
      if (JSON.stringify(reports) === JSON.stringify(before.reports)) continue;
      const engagementIds = reports.map(({ engagementId }) => engagementId);
      const notice = reports.some(({ snapshot }) => snapshot.candidates.length > 0) ? 'shortened' : 'emptied';
      await db.purchase.update({
        where,
        data: { dossier: { ...before, reports }, engagementIds, notice, fileId: null },
      });
      count++;
    }
    return count;
  });
}

/** How many bought dossiers hold the candidate, or without one the engagement. */
export function countDossiersWith({ db }: Scope, { engagementId, candidateId }: Subject): Promise<number> {
  const report = { engagementId, ...(candidateId && { snapshot: { candidates: [{ id: candidateId }] } }) };
  return db.purchase.count({
    where: { engagementIds: { has: engagementId }, dossier: { path: ['reports'], array_contains: [report] } },
  });
}
