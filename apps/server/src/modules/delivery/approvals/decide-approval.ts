import { approvalFailures } from '@postern/contract/approvals';
import { reportFailures } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { draftReport } from '../reports/draft-reports.ts';
import { targetIdOf } from '../reports/versions.ts';
import { isReviewer } from './reviewers.ts';

interface Decision {
  status: 'approved' | 'returned';
  /** Of the draft that the reviewer has read. */
  fingerprint: string;
  comment: string;
}

/** Any colleague who could have been asked may decide, and may change the decision until the release. */
export async function decideApproval(scope: Scope, subject: Subject, decision: Decision): Promise<void> {
  const { status, fingerprint, comment } = decision;
  const targetId = targetIdOf(subject);
  if ((await draftReport(scope, subject))?.fingerprint !== fingerprint) {
    throw new Refusal(reportFailures.report_changed);
  }
  await scope.transact(async (scope) => {
    const { db, actorId: reviewerId } = scope;
    await lockEngagement(scope, subject.engagementId);
    const request = await db.approval.findUnique({ where: { targetId, fingerprint, isReleased: false } });
    if (!request) throw new Refusal(approvalFailures.approval_not_asked);
    if (!(await isReviewer(scope, subject, { authorId: request.authorId, reviewerId }))) {
      throw new Refusal(approvalFailures.approval_by_author);
    }
    await db.approval.update({
      where: { targetId },
      data: { status, comment, reviewerId, changedAt: new Date() },
    });
    await recordAudit(scope, `report.${status}`, targetId);
  });
}
