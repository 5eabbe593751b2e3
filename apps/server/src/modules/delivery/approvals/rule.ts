import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function isApprovalRequired({ db }: Scope): Promise<boolean> {
  return (await db.approvalRule.count()) > 0;
}

export function requireApprovals({ db, workspaceId }: Scope): Promise<unknown> {
  return db.approvalRule.createMany({ data: { workspaceId }, skipDuplicates: true });
}

export function setApprovalRule(scope: Scope, isRequired: boolean): Promise<void> {
  return scope.transact(async (scope) => {
    await (isRequired ? requireApprovals(scope) : scope.db.approvalRule.deleteMany());
    const action = isRequired ? 'workspace.approval_required' : 'workspace.approval_waived';
    await recordAudit(scope, action, scope.workspaceId);
  });
}
