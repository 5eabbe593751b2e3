import { approvalFailures } from '@postern/contract/approvals';
import {
  type ReleaseAllReportsInput,
  type ReleaseReportInput,
  reportFailures,
} from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { keepReleasable, refuseUnapproved } from '../approvals/gate.ts';
import { inBatches } from './batches.ts';
import { draftReport, draftReports } from './draft-reports.ts';
import { countDueReports, findDueCompany, listDueCandidates } from './due-reports.ts';
import { freezeVersions, lockUnchanged } from './freeze-versions.ts';
import { refuseOmissions, unprintableIn } from './refuse-omissions.ts';
import { queueReports, releaseBatch } from './release-job.ts';
import { findStanding } from './standings.ts';
import { isDue, loadVersions, targetIdOf } from './versions.ts';

/** Freezes a new version, which the recipient gets once its PDF is made. An unchanged report stays as it is. */
export async function releaseReport(
  scope: Scope,
  subject: Subject,
  { fingerprint, acceptOmissions }: Omit<ReleaseReportInput, 'audience' | 'targetId'>,
): Promise<{ count: number }> {
  const { engagementId } = subject;
  const targetId = targetIdOf(subject);
  const target = await findStanding(scope, engagementId, targetId);
  const draft = await draftReport(scope, subject);
  if (!target || !draft) throw new Refusal(reportFailures.report_not_ready);
  if (fingerprint && fingerprint !== draft.fingerprint) throw new Refusal(reportFailures.report_changed);
  const versions = (await loadVersions(scope, [targetId]))(targetId);
  if (!acceptOmissions && isDue(draft.fingerprint, versions)) refuseOmissions(await unprintableIn([draft]));

  return scope.transact(async (scope) => {
    const unchanged = await lockUnchanged(scope, engagementId, [target]);
    if (unchanged.length === 0) throw new Refusal(reportFailures.report_changed);
    if (isDue(draft.fingerprint, versions)) await refuseUnapproved(scope, { ...draft, targetId });
    return { count: await freezeVersions(scope, unchanged, [draft]) };
  });
}

/**
 * The same for every candidate with agreed results and, unless left out, the company. What was withdrawn stays so,
 * and a report that changes before its turn, or lacks its approval, stays due.
 */
export async function releaseAllReports(
  scope: Scope,
  { engagementId, company, acceptOmissions, confirmation, inBackground }: ReleaseAllReportsInput,
): Promise<{ count: number }> {
  const dueCompany = company ? await findDueCompany(scope, engagementId) : undefined;
  const due = [...(await listDueCandidates(scope, engagementId)), ...(dueCompany ? [dueCompany] : [])];
  if (due.length === 0 && (await countDueReports(scope, engagementId)).agreedCount === 0) {
    throw new Refusal(reportFailures.report_not_ready);
  }
  const confirmed = new Set(confirmation?.split(' '));
  const releasable = await keepReleasable(scope, engagementId, due);
  if (due.length > 0 && releasable.length === 0) throw new Refusal(approvalFailures.approval_missing);
  const targets = releasable.filter(({ basis }) => confirmation === undefined || confirmed.has(basis));

  if (!acceptOmissions) {
    const words = await inBatches(targets, async (batch) =>
      unprintableIn(await draftReports(scope, engagementId, batch)),
    );
    refuseOmissions(words.flat());
  }
  if (inBackground) return { count: await queueReports(scope, engagementId, targets) };
  const counts = await inBatches(targets, (batch) => releaseBatch(scope, engagementId, batch));
  return { count: counts.reduce((sum, count) => sum + count, 0) };
}
