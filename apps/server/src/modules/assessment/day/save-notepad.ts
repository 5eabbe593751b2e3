import type { SaveNotepadInput } from '@postern/contract/day';
import { ratingFailures } from '@postern/contract/ratings';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withSheet } from '../ratings/open-sheet.ts';

/** As with a rating, sending the same text again succeeds. */
export function saveNotepad(
  scope: Scope,
  assessorId: string,
  { candidateId, exerciseId, text, version }: SaveNotepadInput,
): Promise<{ version: number }> {
  return withSheet(scope, { candidateId, assessorId }, async (scope, { plan, open }) => {
    if (!plan.exercises.some(({ id }) => id === exerciseId)) throw new Refusal(ratingFailures.cell_removed);
    const { id: sheetId, workspaceId, engagementId } = await open({ exerciseId, keepIfLate: true });
    const key = { sheetId, exerciseId };
    const stored = await scope.db.notepad.findFirst({ where: key });
    if (stored?.text === text) return stored;
    const current = { evidence: stored?.text ?? '', version: stored?.version ?? 0 };
    if (current.version !== version) throw new Refusal(ratingFailures.rating_changed, current);

    const data = { text, version: version + 1 };
    await scope.db.notepad.upsert({
      where: { sheetId_exerciseId: key },
      create: { workspaceId, engagementId, ...key, ...data },
      update: data,
    });
    // Only the first time, since it is saved at every pause in typing.
    if (!stored) await recordAudit(scope, 'candidate.notepad_begun', candidateId, { exerciseId });
    return data;
  });
}
