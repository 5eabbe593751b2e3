import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function deleteDocument(scope: Scope, documentId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.document.delete({ where: { id: documentId } });
    await recordAudit(scope, 'document.deleted', documentId);
  });
}
