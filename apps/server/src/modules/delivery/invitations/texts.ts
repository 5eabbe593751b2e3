import type { Language } from '@postern/contract/common';

interface Texts {
  subject: Record<'company' | 'candidate', (firm: string, title: string) => string>;
  greeting(name: string): string;
  lead: Record<'company' | 'candidate', (firm: string, title: string, company: string) => string>;
  personal: string;
  until(day: string, timeZone: string): string;
  untilMinute(moment: string, timeZone: string): string;
  replaces: string;
  closing: string;
}

// A candidate's subject line names neither the post nor the company, since others may see it on a screen.
export const TEXTS: Record<Language, Texts> = {
  en: {
    subject: {
      company: (firm, title) => `${title}: your report from ${firm}`,
      candidate: (firm) => `Your report from ${firm}`,
    },
    greeting: (name) => (name ? `Dear ${name},` : 'Hello,'),
    lead: {
      company: (firm, title) => `You can read the results of “${title}” from ${firm} here:`,
      candidate: (firm, _title, company) =>
        `Thank you for taking part in the assessment for ${company}. You can read your report from ${firm} here:`,
    },
    personal: 'You need no password. Whoever has this link can read the report, so please do not pass it on.',
    until: (day, timeZone) => `The link works until the end of ${day} (${timeZone}).`,
    untilMinute: (moment, timeZone) => `The link works until ${moment} (${timeZone}).`,
    replaces: 'It replaces your earlier link, which no longer works.',
    closing: 'Kind regards',
  },
  de: {
    subject: {
      company: (firm, title) => `${title}: Ihr Bericht von ${firm}`,
      candidate: (firm) => `Ihr Bericht von ${firm}`,
    },
    greeting: (name) => (name ? `Guten Tag ${name},` : 'Guten Tag,'),
    lead: {
      company: (firm, title) => `die Ergebnisse zu „${title}“ von ${firm} finden Sie hier:`,
      candidate: (firm, _title, company) =>
        `vielen Dank für Ihre Teilnahme am Assessment für ${company}. Ihren Bericht von ${firm} finden Sie hier:`,
    },
    personal:
      'Sie brauchen kein Passwort. Wer diesen Link hat, kann den Bericht lesen. Bitte geben Sie ihn daher nicht weiter.',
    until: (day, timeZone) => `Der Link gilt bis einschließlich ${day} (${timeZone}).`,
    untilMinute: (moment, timeZone) => `Der Link gilt bis ${moment} (${timeZone}).`,
    replaces: 'Er ersetzt Ihren bisherigen Link, der nicht mehr gilt.',
    closing: 'Mit freundlichen Grüßen',
  },
};
