import type { Absence, Entry } from '@postern/contract/timetable';
import type { Clash } from '@postern/contract/timetable-clashes';
import { assessorsNeeded, toLocalTime, toMinutes } from '@postern/contract/timetable-time';
import { useLanguage } from '../../../lib/i18n.ts';
import { useProblemTexts } from './problem-texts.ts';
import { exerciseOf, namesOf, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';

export interface Words {
  day(date: string): string;
  moment(localTime: string): string;
  duration(minutes: number): string;
  absence(absence: Absence): string;
  hours(entry: Entry): string;
  sitting(entry: Entry): string;
  clash(entry: Entry, clash: Clash): string;
}

export function clockOf(minutes: number): string {
  return toLocalTime(minutes).slice(11);
}

export function useWords(schedule: Schedule): Words {
  const t = useTexts();
  const problem = useProblemTexts();
  const language = useLanguage();
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const days = new Intl.DateTimeFormat(locale, {
    timeZone: 'UTC',
    weekday: 'short',
    day: 'numeric',
    month: 'short',
  });
  const day: Words['day'] = (date) => days.format(new Date(date));
  const moment: Words['moment'] = (time) => `${day(time.slice(0, 10))} ${time.slice(11)}`;
  return {
    day,
    moment,
    duration: (total) =>
      t(total < 60 ? 'minutes' : 'hours', { hours: Math.floor(total / 60), minutes: total % 60 }),
    absence({ from, until }) {
      if (from && until) return `${moment(from)} – ${moment(until)}`;
      if (from) return t('awayFrom', { from: moment(from) });
      return until ? t('awayUntil', { until: moment(until) }) : t('takesNoPart');
    },
    hours: (entry) =>
      `${entry.start.slice(11)}–${clockOf(toMinutes(entry.start) + (exerciseOf(schedule, entry)?.minutes ?? 0))}`,
    sitting: (entry) =>
      `${exerciseOf(schedule, entry)?.name}, ${namesOf(schedule, ...entry.candidateIds)}, ${moment(entry.start)}`,
    clash(entry, { kind, personId, candidateId }) {
      const exercise = exerciseOf(schedule, entry);
      return problem(kind, {
        person: namesOf(schedule, personId),
        candidate: namesOf(schedule, candidateId),
        room: namesOf(schedule, entry.roomId),
        has: entry.assessorIds.length,
        needs: exercise && assessorsNeeded(exercise),
      });
    },
  };
}
