import { useContext, useMemo } from 'react';
import { useLanguage } from './i18n.ts';
import { SessionContext } from './session.ts';

type Instant = string | number | Date;

export interface Format {
  timeZone: string;
  date(instant: Instant): string;
  dateTime(instant: Instant): string;
  /** The last day on which something that expires at this instant still works. */
  lastDay(expiresAt: Instant): string;
  /** `2027-05-12`, as date inputs want it. */
  isoDay(instant: Instant): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  bytes(size: number): string;
}

export function createFormat(locale: string, timeZone: string): Format {
  const date = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium' });
  const dateTime = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium', timeStyle: 'short' });
  // Swedish writes dates the ISO way.
  const isoDay = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  const number: Format['number'] = (value, options) => value.toLocaleString(locale, options);
  return {
    timeZone,
    number,
    date: (instant) => date.format(new Date(instant)),
    dateTime: (instant) => dateTime.format(new Date(instant)),
    lastDay: (expiresAt) => date.format(new Date(expiresAt).getTime() - 1),
    isoDay: (instant) => isoDay.format(new Date(instant)),
    bytes: (size) =>
      size < 1024 ** 2
        ? `${number(Math.ceil(size / 1024))} KB`
        : `${number(size / 1024 ** 2, { maximumFractionDigits: 1 })} MB`,
  };
}

export function browserTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Dates and numbers in the user's language and the workspace's time zone. */
export function useFormat(): Format {
  const language = useLanguage();
  const timeZone = useContext(SessionContext)?.workspace?.timeZone;
  return useMemo(() => {
    const locale = navigator.languages.find((tag) => tag.split('-')[0] === language) ?? language;
    return createFormat(locale, timeZone ?? browserTimeZone());
  }, [language, timeZone]);
}
