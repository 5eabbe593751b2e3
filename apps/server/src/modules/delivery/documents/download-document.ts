import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { downloadFile } from '../../../platform/files/read-file.ts';

export async function downloadDocument(scope: Scope, documentId: string): Promise<Download> {
  const { fileId, fileName } = await scope.db.document.findUniqueOrThrow({ where: { id: documentId } });
  return downloadFile(scope, fileId, fileName);
}
