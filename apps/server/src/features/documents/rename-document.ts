import type { RenameDocumentInput } from '@postern/contract/documents';
import type { Scope } from '../../db/scope.ts';
import { fieldsOf, recordAudit } from '../audit/record-audit.ts';

export function renameDocument(scope: Scope, { documentId, title }: RenameDocumentInput): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.document.update({ where: { id: documentId }, data: { title } });
    await recordAudit(scope, 'document.updated', documentId, fieldsOf({ title }));
  });
}
