import type { PortalDocument } from '@postern/contract/portal';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { downloadFile } from '../../../platform/files/read-file.ts';

/** The one rule for who sees a document. Without a candidate, the reader is the company. */
function releasedTo({ engagementId, candidateId }: Subject): Prisma.DocumentWhereInput {
  return candidateId === null
    ? { engagementId, releasedToCompanyAt: { not: null } }
    : { engagementId, candidateId, releasedToCandidateAt: { not: null } };
}

export async function listReleasedDocuments({ db }: Scope, reader: Subject): Promise<PortalDocument[]> {
  const isCompany = reader.candidateId === null;
  const documents = await db.document.findMany({
    where: releasedTo(reader),
    include: { file: true, candidate: isCompany },
    orderBy: { id: 'asc' },
  });
  return documents.map(({ id, title, fileName, file, candidate, ...dates }) => ({
    id,
    title,
    fileName,
    contentType: file.contentType,
    size: file.size,
    releasedAt: (isCompany ? dates.releasedToCompanyAt : dates.releasedToCandidateAt) ?? dates.createdAt,
    candidate: candidate ?? null,
  }));
}

export async function downloadReleasedDocument(
  scope: Scope,
  reader: Subject,
  documentId: string,
): Promise<Download> {
  const { fileId, fileName } = await scope.db.document.findFirstOrThrow({
    where: { ...releasedTo(reader), id: documentId },
  });
  return downloadFile(scope, fileId, fileName);
}
