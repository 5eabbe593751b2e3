import type { Document } from '@postern/contract/documents';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Upload } from '../../../platform/files/describe-upload.ts';
import { describeUpload } from '../../../platform/files/describe-upload.ts';
import { withStoredFile } from '../../../platform/files/store-file.ts';

/** Nobody outside sees it until it is released. */
export async function uploadDocument(scope: Scope, subject: Subject, upload: Upload): Promise<Document> {
  const { contentType, ...described } = await describeUpload(upload);
  const size = upload.bytes.length;
  return withStoredFile(scope, upload.bytes, contentType, async (scope, fileId) => {
    const document = await scope.db.document.create({
      data: { workspaceId: scope.workspaceId, ...subject, fileId, ...described },
    });
    await recordAudit(scope, 'document.uploaded', document.id, { ...subject, size });
    return { ...document, contentType, size };
  });
}
