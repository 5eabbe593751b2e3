import type { Language } from '@postern/contract/common';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { calendarFile } from '../timetable/calendar-file.ts';
import { readAssessorEntries } from '../timetable/personal-entries.ts';

/** The caller's own sittings. Someone without an assignment has none. */
export async function exportCalendar(
  scope: Scope,
  { engagementId, language }: { engagementId: string; language: Language },
  assignmentId: string | undefined,
): Promise<Download> {
  const { title } = await scope.db.engagement.findUniqueOrThrow({ where: { id: engagementId } });
  const entries = assignmentId ? await readAssessorEntries(scope, assignmentId, language) : [];
  const file = await calendarFile({ personId: assignmentId ?? '', title, language, entries });
  await recordAudit(scope, 'engagement.own_day_exported', engagementId);
  return file;
}
