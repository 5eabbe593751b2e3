import type { ErasedCounts } from '@postern/contract/privacy';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { removeFromDossiers } from '../../commerce/shop/remove-from-dossiers.ts';
import { removeCandidateFromReports } from '../../delivery/reports/remove-candidate.ts';

/**
 * The one way in which a candidate leaves the database, or without a `candidateId` all of an engagement's.
 * Their own rows and files go by cascade; copies in frozen reports and dossiers have to be cut out.
 * Call it inside a transaction.
 */
export async function removeCandidates(
  scope: Scope,
  subject: Subject,
): Promise<{ ids: string[]; counts: ErasedCounts }> {
  const { db } = scope;
  const { engagementId, candidateId } = subject;
  const chosen = { engagementId, id: candidateId ?? undefined };
  const ids = (await db.candidate.findMany({ where: chosen, select: { id: true } })).map(({ id }) => id);
  const where = { engagementId, candidateId: candidateId ?? { not: null } };
  const counts = {
    companyReports: await removeCandidateFromReports(scope, { engagementId, candidateId: ids }),
    dossiers: await removeFromDossiers(scope, subject),
    ratings: await db.rating.count({ where: { engagementId, sheet: { candidateId: chosen.id } } }),
    notes: await db.note.count({ where }),
    documents: await db.document.count({ where }),
    links: await db.link.count({ where }),
    reports: await db.report.count({ where }),
    candidates: (await db.candidate.deleteMany({ where: { id: { in: ids } } })).count,
  };
  return { ids, counts };
}

export async function removeEngagement(scope: Scope, engagementId: string): Promise<ErasedCounts> {
  const { counts } = await removeCandidates(scope, { engagementId, candidateId: null });
  await scope.db.engagement.delete({ where: { id: engagementId } });
  return counts;
}
