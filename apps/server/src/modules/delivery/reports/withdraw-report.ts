import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { endUsedApproval } from '../approvals/gate.ts';
import { hideNotes } from '../notes/hide-notes.ts';
import { targetIdOf } from './versions.ts';

/** Takes back every version, so that neither an older one nor one still being rendered takes its place. */
export function withdrawReport(scope: Scope, subject: Subject, hideNoteIds: string[] = []): Promise<void> {
  return scope.transact(async (scope) => {
    await lockEngagement(scope, subject.engagementId);
    await scope.db.queuedReport.deleteMany({ where: { targetId: targetIdOf(subject) } });
    await endUsedApproval(scope, targetIdOf(subject));
    await hideNotes(scope, subject, hideNoteIds);
    const withdrawn = await scope.db.report.updateManyAndReturn({
      where: { targetId: targetIdOf(subject), status: { in: ['released', 'rendering'] } },
      data: { status: 'withdrawn' },
      select: { id: true, audience: true, targetId: true, version: true },
    });
    for (const { id, ...details } of withdrawn) await recordAudit(scope, 'report.withdrawn', id, details);
  });
}
