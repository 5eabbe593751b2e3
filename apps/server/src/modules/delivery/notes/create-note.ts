import { documentFailures } from '@postern/contract/documents';
import type { CreateNoteInput } from '@postern/contract/notes';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

export async function createNote(
  scope: Scope,
  subject: Subject,
  { body, sharedWithCompany, sharedWithCandidate }: Omit<CreateNoteInput, 'subjectType' | 'subjectId'>,
): Promise<{ id: string }> {
  if (sharedWithCandidate && !subject.candidateId) throw new Refusal(documentFailures.needs_candidate);
  const sharing = { sharedWithCompany, sharedWithCandidate };
  return scope.transact(async (scope) => {
    const { id } = await scope.db.note.create({
      data: { workspaceId: scope.workspaceId, authorId: scope.actorId, ...subject, ...sharing, body },
    });
    await recordAudit(scope, 'note.created', id, { ...subject, ...sharing });
    return { id };
  });
}
