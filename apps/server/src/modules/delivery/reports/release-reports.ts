import {
  isWithdrawn,
  type ReleaseAllReportsInput,
  type ReleaseReportInput,
  type ReportSnapshot,
  reportFailures,
} from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import { findUnprintable } from '../../../platform/pdf/render-pdf.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement } from '../../engagements/index.ts';
import type { Draft } from './draft-reports.ts';
import { draftReports } from './draft-reports.ts';
import { renderReportJob } from './render-job.ts';
import type { Version } from './versions.ts';
import { isDue, loadVersions, targetIdOf } from './versions.ts';

const MAX_WORDS_NAMED = 20;

type Due = Draft & { version: number };
type Choice = (draft: Draft, versions: Version[]) => boolean;

async function findDue(scope: Scope, subject: Subject, chosen: Choice): Promise<Due[]> {
  const drafts = [...(await draftReports(scope, subject)).values()];
  if (drafts.length === 0) throw new Refusal(reportFailures.report_not_ready);
  const versionsOf = await loadVersions(scope, subject);
  return drafts.flatMap((draft) => {
    const versions = versionsOf(targetIdOf(draft));
    const previous = versions.find(({ status }) => status !== 'failed')?.version ?? 0;
    return chosen(draft, versions) && isDue(draft.fingerprint, versions)
      ? { ...draft, version: previous + 1 }
      : [];
  });
}

function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsOf) : [];
}

async function refuseOmissions(snapshots: ReportSnapshot[]): Promise<void> {
  const words = await findUnprintable([...new Set(textsOf(snapshots))]);
  if (words.length === 0) return;
  throw new Refusal(reportFailures.report_unprintable, { words: words.slice(0, MAX_WORDS_NAMED) });
}

async function release(
  scope: Scope,
  subject: Subject,
  acceptOmissions: boolean,
  chosen: Choice,
): Promise<number> {
  // The fonts are asked before the transaction, which must not wait for the rendering thread.
  const checked = await findDue(scope, subject, chosen);
  if (!acceptOmissions) await refuseOmissions(checked.map(({ snapshot }) => snapshot));
  const fingerprints = new Set(checked.map(({ fingerprint }) => fingerprint));

  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await lockEngagement(scope, subject.engagementId);
    const due = await findDue(scope, subject, chosen);
    if (due.some(({ fingerprint }) => !fingerprints.has(fingerprint))) {
      throw new Refusal(reportFailures.report_changed);
    }
    // Nobody saw a version that failed, so its number is free again.
    await db.report.deleteMany({ where: { targetId: { in: due.map(targetIdOf) }, status: 'failed' } });
    const reports = await db.report.createManyAndReturn({
      data: due.map((draft) => ({
        ...draft,
        workspaceId,
        targetId: targetIdOf(draft),
        audience: draft.snapshot.audience,
      })),
      select: { id: true, audience: true, targetId: true, version: true },
    });
    for (const { id, ...details } of reports) await recordAudit(scope, 'report.released', id, details);
    await enqueue(
      scope,
      renderReportJob,
      reports.map(({ id, audience, targetId }) => ({ reportId: id, audience, targetId })),
    );
    return reports.length;
  });
}

/** Freezes a new version, which the recipient gets once its PDF is made. An unchanged report stays as it is. */
export async function releaseReport(
  scope: Scope,
  subject: Subject,
  { fingerprint, acceptOmissions }: Omit<ReleaseReportInput, 'audience' | 'targetId'>,
): Promise<{ count: number }> {
  function chosen(draft: Draft): boolean {
    if (draft.candidateId !== subject.candidateId) return false;
    if (fingerprint && fingerprint !== draft.fingerprint) throw new Refusal(reportFailures.report_changed);
    return true;
  }
  return { count: await release(scope, subject, acceptOmissions, chosen) };
}

/** The same for every candidate with agreed results and, unless left out, the company. What was withdrawn stays so. */
export async function releaseAllReports(
  scope: Scope,
  { engagementId, company, acceptOmissions }: ReleaseAllReportsInput,
): Promise<{ count: number }> {
  const chosen: Choice = (draft, versions) =>
    (company || draft.candidateId !== null) && !isWithdrawn(versions);
  return { count: await release(scope, { engagementId, candidateId: null }, acceptOmissions, chosen) };
}
