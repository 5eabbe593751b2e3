import { documentFailures } from '@postern/contract/documents';
import type { UpdateNoteInput } from '@postern/contract/notes';
import type { Note } from '../../../generated/prisma/client.ts';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { removeNoteFromReports } from '../reports/remove-note.ts';
import { lockNote } from './lock-note.ts';

export async function changeNote(
  scope: Scope,
  note: Note,
  { version: readVersion, ...changes }: Omit<UpdateNoteInput, 'noteId'>,
): Promise<void> {
  const version = nextVersion(note, readVersion);
  await removeNoteFromReports(scope, note, {
    company: changes.sharedWithCompany === false,
    candidate: changes.sharedWithCandidate === false,
  });
  await scope.db.note.update({ where: { id: note.id }, data: { ...changes, version } });
}

export function updateNote(scope: Scope, { noteId, version, ...changes }: UpdateNoteInput): Promise<void> {
  const { sharedWithCompany, sharedWithCandidate } = changes;
  return scope.transact(async (scope) => {
    const note = await lockNote(scope, noteId);
    if (sharedWithCandidate && !note.candidateId) throw new Refusal(documentFailures.needs_candidate);
    await changeNote(scope, note, { ...changes, version });
    await recordAudit(scope, 'note.updated', noteId, {
      ...fieldsOf(changes),
      sharedWithCompany,
      sharedWithCandidate,
    });
  });
}
