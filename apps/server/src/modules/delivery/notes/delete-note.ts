import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { removeNoteFromReports } from '../reports/remove-note.ts';
import { lockNote } from './lock-note.ts';
export async function removeNote(scope: Scope, id: string): Promise<void> {
  const note = await scope.db.note.findUnique({ where: { id } });
  if (note) await removeNoteFromReports(scope, note, { company: true, candidate: true });
  await scope.db.note.deleteMany({ where: { id } });
}

export function deleteNote(scope: Scope, noteId: string, version?: number): Promise<void> {
  return scope.transact(async (scope) => {
    const note = await lockNote(scope, noteId);
    nextVersion(note, version);
    const { engagementId, candidateId } = note;
    await removeNote(scope, noteId);
    await recordAudit(scope, 'note.deleted', noteId, { engagementId, candidateId });
  });
}
