import type { Note } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { redactVersions } from './redact-versions.ts';

/** Takes a note out of the reports of those who are no longer to read it. Call it before changing the note, in the same transaction. */
export async function removeNoteFromReports(
  scope: Scope,
  { id: noteId, engagementId, candidateId }: Note,
  from: { company: boolean; candidate: boolean },
): Promise<void> {
  const targetIds = [from.company ? engagementId : [], (from.candidate && candidateId) || []].flat();
  if (targetIds.length === 0) return;
  const isKept = ({ id }: { id: string }): boolean => id !== noteId;
  await redactVersions(scope, { engagementId, targetIds }, (snapshot) => ({
    ...snapshot,
    notes: snapshot.notes.filter(isKept),
    candidates: snapshot.candidates.map((person) => ({ ...person, notes: person.notes.filter(isKept) })),
  }));
}
