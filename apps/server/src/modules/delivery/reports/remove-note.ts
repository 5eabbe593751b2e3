import type { Note } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { redactVersions } from './redact-versions.ts';

/** Takes notes out of these targets' reports. Call it in the transaction that changes the notes. */
export async function removeNotesFromReports(
  scope: Scope,
  reports: { engagementId: string; targetIds: string[] },
  noteIds: string[],
): Promise<void> {
  if (reports.targetIds.length === 0) return;
  const removed = new Set(noteIds);
  const isKept = ({ id }: { id: string }): boolean => !removed.has(id);
  await redactVersions(scope, reports, (snapshot) => ({
    ...snapshot,
    notes: snapshot.notes.filter(isKept),
    candidates: snapshot.candidates.map((person) => ({ ...person, notes: person.notes.filter(isKept) })),
  }));
}

/** The same for one note, and those who are no longer to read it. */
export function removeNoteFromReports(
  scope: Scope,
  { id, engagementId, candidateId }: Note,
  from: { company: boolean; candidate: boolean },
): Promise<void> {
  const targetIds = [from.company ? engagementId : [], (from.candidate && candidateId) || []].flat();
  return removeNotesFromReports(scope, { engagementId, targetIds }, [id]);
}
