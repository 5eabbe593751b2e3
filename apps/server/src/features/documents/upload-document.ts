import type { Document } from '@postern/contract/documents';
import type { Subject } from '../../access/targets.ts';
import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { describeUpload, type Upload } from '../files/describe-upload.ts';
import { storeFile } from '../files/store-file.ts';

/** Nobody outside sees it until it is released. */
export async function uploadDocument(scope: Scope, subject: Subject, upload: Upload): Promise<Document> {
  const { title, fileName, contentType } = describeUpload(upload);
  const size = upload.bytes.length;
  return scope.transact(async (scope) => {
    const fileId = await storeFile(scope, upload.bytes, contentType);
    const document = await scope.db.document.create({
      data: { workspaceId: scope.workspaceId, ...subject, fileId, title, fileName },
    });
    await recordAudit(scope, 'document.uploaded', document.id, { ...subject, size });
    return { ...document, contentType, size };
  });
}
