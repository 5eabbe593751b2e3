import type { DaySlot } from '@postern/contract/day';
import { useLanguage } from '../../../lib/i18n.ts';
import { useDay } from './use-day.ts';

/** A sitting's day and hours as the clocks at the centre show them. Empty without a timetable. */
export function useTimes(): Record<'date' | 'hours', (slot: DaySlot) => string> {
  const language = useLanguage();
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const { timeZone } = useDay();
  const date = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'full' });
  const time = new Intl.DateTimeFormat(locale, { timeZone, timeStyle: 'short' });
  return {
    date: ({ startsAt }) => (startsAt ? date.format(new Date(startsAt)) : ''),
    hours: ({ startsAt, endsAt }) =>
      startsAt && endsAt ? `${time.format(new Date(startsAt))}–${time.format(new Date(endsAt))}` : '',
  };
}
