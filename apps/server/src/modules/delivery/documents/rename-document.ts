import type { RenameDocumentInput } from '@postern/contract/documents';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { renamedFile } from '../../../platform/files/describe-upload.ts';

export function renameDocument(
  scope: Scope,
  { documentId, title, version }: RenameDocumentInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const where = { id: documentId };
    await scope.lock('Document', where);
    const before = await scope.db.document.findUniqueOrThrow({ where });
    const { fileName, engagementId, candidateId } = before;
    await scope.db.document.update({
      where,
      data: { title, fileName: renamedFile(fileName, title), version: nextVersion(before, version) },
    });
    await recordAudit(scope, 'document.updated', documentId, {
      engagementId,
      candidateId,
      ...fieldsOf({ title }),
    });
  });
}
