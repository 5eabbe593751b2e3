import { documentFailures } from '@postern/contract/documents';
import type { UpdateNoteInput } from '@postern/contract/notes';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { removeNoteFromReports } from '../reports/remove-note.ts';

export function updateNote(scope: Scope, { noteId, ...changes }: UpdateNoteInput): Promise<void> {
  const { sharedWithCompany, sharedWithCandidate } = changes;
  return scope.transact(async (scope) => {
    const note = await scope.db.note.findUniqueOrThrow({ where: { id: noteId } });
    if (sharedWithCandidate && !note.candidateId) throw new Refusal(documentFailures.needs_candidate);
    await removeNoteFromReports(scope, note, {
      company: sharedWithCompany === false,
      candidate: sharedWithCandidate === false,
    });
    await scope.db.note.update({ where: { id: noteId }, data: changes });
    await recordAudit(scope, 'note.updated', noteId, {
      ...fieldsOf(changes),
      sharedWithCompany,
      sharedWithCandidate,
    });
  });
}
