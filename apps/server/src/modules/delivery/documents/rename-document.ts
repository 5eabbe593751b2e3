import type { RenameDocumentInput } from '@postern/contract/documents';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function renameDocument(scope: Scope, { documentId, title }: RenameDocumentInput): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.document.update({ where: { id: documentId }, data: { title } });
    await recordAudit(scope, 'document.updated', documentId, fieldsOf({ title }));
  });
}
