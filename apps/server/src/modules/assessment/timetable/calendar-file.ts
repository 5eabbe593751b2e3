import { createHash } from 'node:crypto';
import type { Language } from '@postern/contract/common';
import type { AssessorEntry, CandidateEntry } from '@postern/contract/timetable';
import type { EventAttributes } from 'ics';
import { Download } from '../../../platform/files/download.ts';

const TEXTS = {
  en: { preparation: 'Preparation', fileName: 'timetable.ics' },
  de: { preparation: 'Vorbereitung', fileName: 'zeitplan.ics' },
};
const SEQUENCE_START_MS: number = Date.UTC(2026, 0, 1);

interface Calendar {
  /** A candidate's id or an assignment's. */
  personId: string;
  /** The engagement's. */
  title: string;
  language: Language;
  entries: (CandidateEntry | AssessorEntry)[];
}

function eventsOf({ personId, title, language, entries }: Calendar): EventAttributes[] {
  const event = (key: string[], name: string, location: string, start: Date, end: Date): EventAttributes => ({
    // Not the entry's id, which a new proposal replaces: a second import is to move events, not double them.
    uid: `${createHash('sha256')
      .update([personId, ...key].join())
      .digest('hex')
      .slice(0, 32)}@postern`,
    sequence: Math.max(0, Math.floor((Date.now() - SEQUENCE_START_MS) / 1000)),
    title: name,
    description: title,
    location,
    classification: 'PRIVATE',
    start: start.getTime(),
    end: end.getTime(),
    startInputType: 'utc',
    endInputType: 'utc',
  });
  return entries.flatMap((entry) => {
    const { exerciseId, exercise, preparesAt, startsAt } = entry;
    const candidates = 'candidates' in entry ? entry.candidates : [];
    const key = [exerciseId, ...candidates.map(({ id }) => id)];
    const name = [exercise, candidates.map((candidate) => candidate.name).join(', ')]
      .filter(Boolean)
      .join(': ');
    const sitting = event(key, name, entry.room, startsAt, entry.endsAt);
    if (!preparesAt) return sitting;
    const preparing = `${TEXTS[language].preparation}: ${exercise}`;
    return [event([...key, 'preparation'], preparing, entry.preparationRoom, preparesAt, startsAt), sitting];
  });
}

/** One person's entries as an iCalendar file. */
export async function calendarFile(calendar: Calendar): Promise<Download> {
  const { createEvents } = await import('ics');
  const { error, value } = createEvents(eventsOf(calendar), { productId: '-//Postern//Timetable//EN' });
  if (!value) throw error;
  return new Download(TEXTS[calendar.language].fileName, 'text/calendar; charset=utf-8', Buffer.from(value));
}
