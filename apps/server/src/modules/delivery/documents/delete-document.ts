import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function deleteDocument(scope: Scope, documentId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { engagementId, candidateId } = await scope.db.document.delete({ where: { id: documentId } });
    await recordAudit(scope, 'document.deleted', documentId, { engagementId, candidateId });
  });
}
