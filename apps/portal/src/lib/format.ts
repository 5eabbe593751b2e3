import { type Language, useLanguage } from './language.ts';

const LOCALES: Record<Language, string> = { en: 'en-GB', de: 'de-DE' };

export interface Format {
  number(value: number): string;
  fileSize(bytes: number): string;
  day(instant: string, timeZone?: string): string;
  weekday(instant: string, timeZone: string): string;
  time(instant: string, timeZone: string): string;
  /** The last minute before an expiry, with its zone: "00:00 on the 13th" would be read as a day too many. */
  lastMinute(expiresAt: string, timeZone: string): string;
}

export function useFormat(): Format {
  const locale = LOCALES[useLanguage()];
  const day = { day: 'numeric', month: 'long', year: 'numeric' } as const;
  const time = { hour: '2-digit', minute: '2-digit', timeZoneName: 'long' } as const;
  return {
    number: (value) => value.toLocaleString(locale, { maximumFractionDigits: 2 }),
    fileSize: (bytes) =>
      bytes < 1e6
        ? `${Math.ceil(bytes / 1e3).toLocaleString(locale)}\u00a0kB`
        : `${(bytes / 1e6).toLocaleString(locale, { maximumFractionDigits: 1 })}\u00a0MB`,
    day: (instant, timeZone) => new Date(instant).toLocaleDateString(locale, { ...day, timeZone }),
    weekday: (instant, timeZone) =>
      new Date(instant).toLocaleDateString(locale, { dateStyle: 'full', timeZone }),
    time: (instant, timeZone) =>
      new Date(instant).toLocaleTimeString(locale, { timeStyle: 'short', timeZone }),
    lastMinute: (expiresAt, timeZone) =>
      new Intl.DateTimeFormat(locale, { ...day, ...time, timeZone })
        .formatToParts(Date.parse(expiresAt) - 1)
        .map(({ type, value }) => (type === 'timeZoneName' ? `(${value})` : value))
        .join(''),
  };
}
