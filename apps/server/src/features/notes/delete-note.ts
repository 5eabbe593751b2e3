import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function deleteNote(scope: Scope, noteId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.note.delete({ where: { id: noteId } });
    await recordAudit(scope, 'note.deleted', noteId);
  });
}
