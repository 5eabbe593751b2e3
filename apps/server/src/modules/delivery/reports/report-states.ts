import type { Page, SearchPaging } from '@postern/contract/common';
import type { EngagementReports, ReportState } from '@postern/contract/reports';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { draftReports } from './draft-reports.ts';
import { companyFingerprint, countDueReports } from './due-reports.ts';
import { findStanding } from './standings.ts';
import { isDue, loadVersions, type Version } from './versions.ts';

type State = Pick<ReportState, 'fingerprint' | 'isDue' | 'versions'>;

function stateOf(fingerprint: string | null, versions: Version[]): State {
  const current = versions.find(({ status }) => status === 'released');
  return {
    fingerprint,
    isDue: fingerprint !== null && isDue(fingerprint, versions),
    versions: versions.map((version) =>
      version.status === 'released' && version !== current ? { ...version, status: 'replaced' } : version,
    ),
  };
}

/** Returns a function that gives the state of each of these candidates' reports. */
async function loadCandidateStates(
  scope: Scope,
  engagementId: string,
  candidates: { id: string }[],
): Promise<(candidate: { id: string; name: string }) => ReportState> {
  const ids = candidates.map(({ id }) => id);
  const targets = ids.map((targetId) => ({ targetId }));
  const drafts = await draftReports(scope, engagementId, targets);
  const fingerprints = new Map(drafts.map(({ candidateId, fingerprint }) => [candidateId, fingerprint]));
  const versionsOf = await loadVersions(scope, ids);
  return ({ id, name }) => ({
    audience: 'candidate',
    targetId: id,
    name,
    ...stateOf(fingerprints.get(id) ?? null, versionsOf(id)),
  });
}

export async function getCandidateReport(scope: Scope, candidateId: string): Promise<ReportState> {
  const candidate = await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
  return (await loadCandidateStates(scope, candidate.engagementId, [candidate]))(candidate);
}

export async function listCandidateReports(
  scope: Scope,
  input: SearchPaging & { engagementId: string },
): Promise<Page<ReportState>> {
  const { engagementId } = input;
  const { after, window } = pageQuery(input);
  const where = { engagementId, ...after, ...matching(input.search, 'name') };
  const { items, nextCursor } = toPage(await scope.db.candidate.findMany({ where, ...window }), input);
  return { items: items.map(await loadCandidateStates(scope, engagementId, items)), nextCursor };
}

/** Reports on their way: all, or with `targetId` some. It counts the queue first, so none slips between the counts. */
export async function countPending(
  { db }: Scope,
  where: { engagementId: string; targetId?: { not: string } },
): Promise<number> {
  const queued = await db.queuedReport.count({ where });
  return queued + (await db.report.count({ where: { ...where, status: 'rendering' } }));
}

export async function getEngagementReports(scope: Scope, engagementId: string): Promise<EngagementReports> {
  const { companyName } = await scope.db.engagement.findUniqueOrThrow({ where: { id: engagementId } });
  const standing = await findStanding(scope, engagementId, engagementId);
  const fingerprint = standing ? await companyFingerprint(scope, standing) : null;
  const versions = (await loadVersions(scope, [engagementId]))(engagementId);
  const { agreedCount, dueCount, queuedCount } = await countDueReports(scope, engagementId);
  return {
    company: {
      audience: 'company',
      targetId: engagementId,
      name: companyName,
      ...stateOf(fingerprint, versions),
    },
    candidateCount: await scope.db.candidate.count({ where: { engagementId } }),
    agreedCount,
    dueCount: dueCount - queuedCount,
    renderingCount: await countPending(scope, { engagementId, targetId: { not: engagementId } }),
  };
}
