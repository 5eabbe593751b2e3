import { briefingFailures, type ReplyInput, type ReplyList } from '@postern/contract/briefing';
import type { SearchPaging } from '@postern/contract/common';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { type OneCandidate, readDesk } from './read-desk.ts';
import { withheldFromCompany } from './withheld.ts';

export function replyOnAttendance(
  scope: Scope,
  { engagementId, candidateId }: OneCandidate,
  { attends, message }: ReplyInput,
): Promise<void> {
  const candidate = { engagementId, candidateId };
  return scope.transact(async (scope) => {
    await scope.lock('Candidate', { id: candidateId });
    const { briefing } = await readDesk(scope, candidate);
    if (!briefing?.asksAttendance) throw new Refusal(briefingFailures.attendance_not_asked);
    const data = { attends, message: message.trim(), repliedAt: new Date() };
    await scope.db.attendance.upsert({
      where: { candidateId },
      create: { workspaceId: scope.workspaceId, ...candidate, ...data },
      update: data,
    });
    await recordAudit(scope, 'candidate.attendance_replied', candidateId, { ...candidate, attends });
  });
}

/** Of one candidate, or of all in an engagement. */
export async function listReplies(scope: Scope, subject: Subject, input: SearchPaging): Promise<ReplyList> {
  const { db } = scope;
  const { engagementId } = subject;
  const candidateId = subject.candidateId ?? undefined;
  const ofSubject = { engagementId, id: candidateId };
  const { after, window } = pageQuery(input);
  const candidates = await db.candidate.findMany({
    where: { AND: [ofSubject, after, matching(input.search, 'name')] },
    select: { id: true, name: true, attendance: true, consents: { orderBy: { position: 'desc' } } },
    ...window,
  });
  const ids = await withheldFromCompany(scope, engagementId);
  const withheld = new Set(ids.filter((id) => !candidateId || id === candidateId));
  return {
    ...toPage(
      candidates.map((candidate) => ({ ...candidate, isWithheld: withheld.has(candidate.id) })),
      input,
    ),
    summary: {
      total: await db.candidate.count({ where: ofSubject }),
      attending: await db.attendance.count({ where: { engagementId, candidateId, attends: true } }),
      declining: await db.attendance.count({ where: { engagementId, candidateId, attends: false } }),
      withheld: withheld.size,
    },
  };
}
