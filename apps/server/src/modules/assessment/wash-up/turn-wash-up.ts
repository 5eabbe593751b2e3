import type { TurnWashUpInput } from '@postern/contract/wash-up';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { withLockedPlan } from '../plan/read-plan.ts';

export function turnWashUp(scope: Scope, { engagementId, candidateId }: TurnWashUpInput): Promise<void> {
  return withLockedPlan(scope, engagementId, async (scope) => {
    const { db, workspaceId } = scope;
    await db.washUp.deleteMany({ where: { engagementId } });
    if (candidateId === null) return recordAudit(scope, 'engagement.compared', engagementId);
    await db.candidate.findFirstOrThrow({ where: { id: candidateId, engagementId } });
    await db.washUp.create({ data: { workspaceId, engagementId, candidateId } });
    await recordAudit(scope, 'candidate.discussed', candidateId);
  });
}
