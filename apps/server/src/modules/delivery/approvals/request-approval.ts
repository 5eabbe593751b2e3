import { approvalFailures, type RequestedApprovals } from '@postern/contract/approvals';
import { reportFailures } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudits } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { inBatches } from '../reports/batches.ts';
import { draftReports } from '../reports/draft-reports.ts';
import { findDueCompany, listDueCandidates } from '../reports/due-reports.ts';
import { findStanding, type Target } from '../reports/standings.ts';
import { targetIdOf } from '../reports/versions.ts';
import { findCurrent } from './find-current.ts';
import { findLastEditor, isReviewer, listColleagues } from './reviewers.ts';

type Request = Subject & Target & { fingerprint: string };

/** Each basis was read before its draft, so a change in between can only make a request look outdated. */
async function draftRequests(scope: Scope, engagementId: string, targets: Target[]): Promise<Request[]> {
  const batches = await inBatches(targets, async (batch) =>
    (await draftReports(scope, engagementId, batch)).map((draft) => {
      const { candidateId, fingerprint } = draft;
      const targetId = targetIdOf(draft);
      const basis = batch.find((target) => target.targetId === targetId)?.basis ?? '';
      return { engagementId, candidateId, targetId, basis, fingerprint };
    }),
  );
  return batches.flat();
}

function storeRequests(
  scope: Scope,
  engagementId: string,
  requests: Request[],
  reviewerId: string,
): Promise<void> {
  return scope.transact(async (scope) => {
    const { db, workspaceId, actorId: authorId } = scope;
    await lockEngagement(scope, engagementId);
    await db.approval.deleteMany({ where: { targetId: { in: requests.map(targetIdOf) } } });
    const shared = { workspaceId, authorId, reviewerId, comment: '', changedAt: new Date() };
    await db.approval.createMany({
      data: requests.map((request) => ({ ...request, ...shared, status: 'waiting' })),
    });
    const entries = requests.map(({ targetId }) => ({ targetId, details: { reviewerId } }));
    await recordAudits(scope, 'report.approval_requested', entries);
  });
}

/** Asks for approval of the report as it is now, in place of any earlier request. */
export async function requestApproval(
  scope: Scope,
  subject: Subject,
  { reviewerId, fingerprint }: { reviewerId: string; fingerprint?: string },
): Promise<void> {
  const { engagementId } = subject;
  const standing = await findStanding(scope, engagementId, targetIdOf(subject));
  const [request] = await draftRequests(scope, engagementId, standing ? [standing] : []);
  if (!request) throw new Refusal(reportFailures.report_not_ready);
  if (fingerprint && fingerprint !== request.fingerprint) throw new Refusal(reportFailures.report_changed);
  if (!(await isReviewer(scope, subject, { authorId: scope.actorId, reviewerId }))) {
    throw new Refusal(approvalFailures.reviewer_unfit);
  }
  await storeRequests(scope, engagementId, [request], reviewerId);
}

/** The same for every due report about whose present version nobody has been asked. */
export async function requestAllApprovals(
  scope: Scope,
  engagementId: string,
  reviewerId: string,
): Promise<RequestedApprovals> {
  const colleagues = await listColleagues(scope, { engagementId, candidateId: null }, scope.actorId);
  if (!colleagues.some(({ id }) => id === reviewerId)) throw new Refusal(approvalFailures.reviewer_unfit);

  const company = await findDueCompany(scope, engagementId);
  const due = [...(await listDueCandidates(scope, engagementId)), ...(company ? [company] : [])];
  const earlier = await scope.db.approval.findMany({ where: { engagementId } });
  const current = await findCurrent(scope, engagementId, earlier);
  const unasked = due.filter(({ targetId }) => !current.has(targetId));
  const drafted = await draftRequests(scope, engagementId, unasked);
  const editors = await Promise.all(drafted.map((request) => findLastEditor(scope, request)));
  const requests = drafted.filter((_request, at) => editors[at] !== reviewerId);
  await storeRequests(scope, engagementId, requests, reviewerId);
  return { count: requests.length, skippedCount: drafted.length - requests.length };
}
