import type { Page, SearchPaging } from '@postern/contract/common';
import { type EngagementReports, isWithdrawn, type ReportState } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { draftReports } from './draft-reports.ts';
import { isDue, loadVersions } from './versions.ts';

async function loadStates(
  scope: Scope,
  subject: Subject,
): Promise<(targetId: string, name: string) => ReportState> {
  const [drafts, versionsOf] = await Promise.all([
    draftReports(scope, subject),
    loadVersions(scope, subject),
  ]);
  return (targetId, name) => {
    const versions = versionsOf(targetId);
    const fingerprint = drafts.get(targetId)?.fingerprint ?? null;
    const current = versions.find(({ status }) => status === 'released');
    return {
      audience: targetId === subject.engagementId ? 'company' : 'candidate',
      targetId,
      name,
      fingerprint,
      isDue: fingerprint !== null && isDue(fingerprint, versions),
      versions: versions.map((version) =>
        version.status === 'released' && version !== current ? { ...version, status: 'replaced' } : version,
      ),
    };
  };
}

export async function getCandidateReport(scope: Scope, candidateId: string): Promise<ReportState> {
  const { name, engagementId } = await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
  return (await loadStates(scope, { engagementId, candidateId }))(candidateId, name);
}

export async function getEngagementReports(scope: Scope, engagementId: string): Promise<EngagementReports> {
  const stateOf = await loadStates(scope, { engagementId, candidateId: null });
  const { companyName, candidates } = await scope.db.engagement.findUniqueOrThrow({
    where: { id: engagementId },
    include: { candidates: true },
  });
  const states = candidates.map(({ id, name }) => stateOf(id, name));
  return {
    company: stateOf(engagementId, companyName),
    candidateCount: states.length,
    agreedCount: states.filter((state) => state.fingerprint !== null).length,
    dueCount: states.filter((state) => state.isDue && !isWithdrawn(state.versions)).length,
    renderingCount: states.filter((state) => state.versions[0]?.status === 'rendering').length,
  };
}

export async function listCandidateReports(
  scope: Scope,
  input: SearchPaging & { engagementId: string },
): Promise<Page<ReportState>> {
  const { engagementId } = input;
  const { after, window } = pageQuery(input);
  const where = { engagementId, ...after, ...matching(input.search, 'name') };
  const { items, nextCursor } = toPage(await scope.db.candidate.findMany({ where, ...window }), input);
  const stateOf = await loadStates(scope, { engagementId, candidateId: null });
  return { items: items.map(({ id, name }) => stateOf(id, name)), nextCursor };
}
