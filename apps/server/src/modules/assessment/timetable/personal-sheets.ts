import { type PersonalSheet, timetableFailures } from '@postern/contract/timetable';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { ASSESSOR_NAME, nameOfAssessor } from '../assessors/list-assignments.ts';
import { calendarFile } from './calendar-file.ts';
import { readAssessorEntries, readCandidateEntries } from './personal-entries.ts';

/** What staff hand out: the same entries that each person sees for themselves. */
export async function readSheets(
  scope: Scope,
  { engagementId, personId }: { engagementId: string; personId?: string },
): Promise<PersonalSheet[]> {
  const { title, language } = await scope.db.engagement.findUniqueOrThrow({ where: { id: engagementId } });
  const candidates = await scope.db.candidate.findMany({
    where: { engagementId, ...(personId ? { id: personId } : { seats: { some: {} } }) },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  });
  const assignments = await scope.db.assignment.findMany({
    where: { engagementId, ...(personId ? { id: personId } : { observations: { some: {} } }) },
    include: ASSESSOR_NAME,
    orderBy: { id: 'asc' },
  });
  const sheets: PersonalSheet[] = [];
  for (const { id, name, ...candidate } of candidates) {
    const theirs = candidate.language ?? language;
    const own = await readCandidateEntries(scope, id, theirs);
    const entries = own.map((entry) => ({ ...entry, candidates: [] }));
    sheets.push({ personId: id, name, title, language: theirs, entries });
  }
  for (const assignment of assignments) {
    const entries = await readAssessorEntries(scope, assignment.id, language);
    sheets.push({ personId: assignment.id, name: nameOfAssessor(assignment), title, language, entries });
  }
  return sheets;
}

export async function exportPersonalCalendar(
  scope: Scope,
  { engagementId, personId }: { engagementId: string; personId: string },
): Promise<Download> {
  const [sheet] = await readSheets(scope, { engagementId, personId });
  if (!sheet) throw new Refusal(timetableFailures.not_in_timetable);
  const file = await calendarFile(sheet);
  await recordAudit(scope, 'engagement.calendar_exported', engagementId, { personId });
  return file;
}
