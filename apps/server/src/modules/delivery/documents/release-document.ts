import type { Audience } from '@postern/contract/common';
import { documentFailures, type ReleaseDocumentInput } from '@postern/contract/documents';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

const RELEASED_AT = { company: 'releasedToCompanyAt', candidate: 'releasedToCandidateAt' } as const;

export function releaseDocument(scope: Scope, { documentId, audience }: ReleaseDocumentInput): Promise<void> {
  return scope.transact(async (scope) => {
    const where = { id: documentId };
    const document = await scope.db.document.findUniqueOrThrow({ where });
    if (audience === 'candidate' && !document.candidateId)
      throw new Refusal(documentFailures.needs_candidate);
    const field = RELEASED_AT[audience];
    await scope.db.document.update({ where, data: { [field]: document[field] ?? new Date() } });
    const { engagementId, candidateId } = document;
    await recordAudit(scope, 'document.released', documentId, { engagementId, candidateId, audience });
  });
}

export function hideDocument({ db }: Scope, id: string, audience: Audience): Promise<unknown> {
  return db.document.updateMany({ where: { id }, data: { [RELEASED_AT[audience]]: null } });
}

export function withdrawDocument(
  scope: Scope,
  { documentId, audience }: ReleaseDocumentInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const { engagementId, candidateId } = await scope.db.document.findUniqueOrThrow({
      where: { id: documentId },
    });
    await hideDocument(scope, documentId, audience);
    await recordAudit(scope, 'document.withdrawn', documentId, { engagementId, candidateId, audience });
  });
}
