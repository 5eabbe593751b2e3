import type { Audience } from '@postern/contract/common';
import { documentFailures, type ReleaseDocumentInput } from '@postern/contract/documents';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { signal } from '../../../platform/audit/signal.ts';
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
    const { count } = await scope.db.document.updateMany({
      where: { ...where, [field]: null },
      data: { [field]: new Date() },
    });
    const { engagementId, candidateId } = document;
    const details = { engagementId, candidateId, audience };
    await recordAudit(scope, 'document.released', documentId, details);
    if (count > 0) await signal(scope, 'document.shown', documentId, details);
  });
}

export async function hideDocument(scope: Scope, id: string, audience: Audience): Promise<void> {
  const field = RELEASED_AT[audience];
  const [hidden] = await scope.db.document.updateManyAndReturn({
    where: { id, [field]: { not: null } },
    data: { [field]: null },
    select: { engagementId: true, candidateId: true },
  });
  if (hidden) await signal(scope, 'document.hidden', id, { ...hidden, audience });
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
