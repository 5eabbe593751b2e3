import { commonFailures } from '@postern/contract/errors';
import type { PortalDocument } from '@postern/contract/portal';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import type { Download } from '../../../platform/files/download.ts';
import { downloadFile } from '../../../platform/files/read-file.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { WITHHELD } from '../briefing/withheld.ts';

/** The one rule for who sees a document. Without a candidate, the reader is the company. */
const RELEASED = defineQuery<keyof Subject | 'documentId', PortalDocument & { fileId: string }>(
  'released-documents',
  ['engagementId', 'candidateId', 'documentId'],
  `SELECT d.id, d.title, d."fileName", d."fileId", d."releasedAt", d.candidate, f."contentType", f.size
   FROM (
     SELECT *, "releasedToCompanyAt" AS "releasedAt",
       (SELECT json_build_object('id', id, 'name', name) FROM "Candidate" WHERE id = d."candidateId") AS candidate
     FROM "Document" d WHERE asked."candidateId" IS NULL
       AND "workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"
       AND (d."candidateId" IS NULL OR d."candidateId" NOT IN (${WITHHELD}))
     UNION ALL
     SELECT *, "releasedToCandidateAt", NULL FROM "Document" WHERE "candidateId" = asked."candidateId"
       AND "workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"
   ) d, LATERAL (SELECT "contentType", size FROM "StoredFile" WHERE id = d."fileId" LIMIT 1) f
   WHERE d."releasedAt" IS NOT NULL AND (asked."documentId" IS NULL OR d.id = asked."documentId")
   ORDER BY d.id`,
);

export function listReleasedDocuments(scope: Scope, reader: Subject): Promise<PortalDocument[]> {
  return scope.ask(RELEASED, { ...reader, documentId: null });
}

export async function downloadReleasedDocument(
  scope: Scope,
  reader: Subject,
  documentId: string,
): Promise<Download> {
  const [document] = await scope.ask(RELEASED, { ...reader, documentId });
  if (!document) throw new Refusal(commonFailures.not_found);
  return downloadFile(scope, document.fileId, document.fileName);
}
