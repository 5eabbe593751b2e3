import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { removeNoteFromReports } from '../reports/remove-note.ts';

export function deleteNote(scope: Scope, noteId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const note = await scope.db.note.findUniqueOrThrow({ where: { id: noteId } });
    await removeNoteFromReports(scope, note, { company: true, candidate: true });
    await scope.db.note.delete({ where: { id: noteId } });
    await recordAudit(scope, 'note.deleted', noteId);
  });
}
