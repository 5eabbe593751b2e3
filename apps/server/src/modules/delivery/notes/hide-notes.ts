import type { Subject } from '../../../platform/access/targets.ts';
import { fieldsOf, recordAudits } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { removeNotesFromReports } from '../reports/remove-note.ts';
import { targetIdOf } from '../reports/versions.ts';
import { sharedWith } from './list-shared-notes.ts';

/** Stops sharing those of the notes that this reader sees. Call it with the engagement locked. */
export async function hideNotes(scope: Scope, reader: Subject, noteIds: string[]): Promise<void> {
  if (noteIds.length === 0) return;
  const change = reader.candidateId === null ? { sharedWithCompany: false } : { sharedWithCandidate: false };
  const hidden = await scope.db.note.updateManyAndReturn({
    where: { ...sharedWith(reader), id: { in: noteIds } },
    data: { ...change, version: { increment: 1 } },
    select: { id: true },
  });
  const ids = hidden.map(({ id }) => id);
  await removeNotesFromReports(
    scope,
    { engagementId: reader.engagementId, targetIds: [targetIdOf(reader)] },
    ids,
  );
  const details = { ...fieldsOf(change), ...change };
  await recordAudits(
    scope,
    'note.updated',
    ids.map((targetId) => ({ targetId, details })),
  );
}
