import type { Language } from '@postern/contract/common';

export type LetterKind = 'company' | 'candidate' | 'briefing' | 'companyNews' | 'candidateNews';

interface Texts {
  subject: Record<LetterKind, (firm: string, title: string) => string>;
  greeting(name: string): string;
  lead: Record<LetterKind, (firm: string, title: string, company: string) => string>;
  personal: string;
  withCode: string;
  sameLink: string;
  lostLink(url: string): string;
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
      briefing: (firm) => `Your invitation from ${firm}`,
      companyNews: (firm, title) => `${title}: something new from ${firm}`,
      candidateNews: (firm) => `Something new from ${firm}`,
    },
    greeting: (name) => (name ? `Dear ${name},` : 'Hello,'),
    lead: {
      company: (firm, title) => `You can read the results of “${title}” from ${firm} here:`,
      candidate: (firm, _title, company) =>
        `Thank you for taking part in the assessment for ${company}. You can read your report from ${firm} here:`,
      briefing: (firm, _title, company) =>
        `${firm} invites you to an assessment for ${company}. You will find all that you need to prepare here:`,
      companyNews: (firm, title) => `There is something new about “${title}” on your page from ${firm}.`,
      candidateNews: (firm) => `There is something new on your page from ${firm}.`,
    },
    personal: 'You need no password. Whoever has this link can read the report, so please do not pass it on.',
    withCode: 'The page will ask for a code, which you get separately. Please do not pass the link on.',
    sameLink: 'Please open the link that we sent you earlier. It has not changed.',
    lostLink: (url) => `If you no longer have it, ask for a new one here: ${url}`,
    until: (day, timeZone) => `The link works until the end of ${day} (${timeZone}).`,
    untilMinute: (moment, timeZone) => `The link works until ${moment} (${timeZone}).`,
    replaces: 'It replaces your earlier link, which no longer works.',
    closing: 'Kind regards',
  },
  de: {
    subject: {
      company: (firm, title) => `${title}: Ihr Bericht von ${firm}`,
      candidate: (firm) => `Ihr Bericht von ${firm}`,
      briefing: (firm) => `Ihre Einladung von ${firm}`,
      companyNews: (firm, title) => `${title}: Neues von ${firm}`,
      candidateNews: (firm) => `Neues von ${firm}`,
    },
    greeting: (name) => (name ? `Guten Tag ${name},` : 'Guten Tag,'),
    lead: {
      company: (firm, title) => `die Ergebnisse zu „${title}“ von ${firm} finden Sie hier:`,
      candidate: (firm, _title, company) =>
        `vielen Dank für Ihre Teilnahme am Assessment für ${company}. Ihren Bericht von ${firm} finden Sie hier:`,
      briefing: (firm, _title, company) =>
        `${firm} lädt Sie zu einem Assessment für ${company} ein. Alles zur Vorbereitung finden Sie hier:`,
      companyNews: (firm, title) => `auf Ihrer Seite von ${firm} gibt es Neues zu „${title}“.`,
      candidateNews: (firm) => `auf Ihrer Seite von ${firm} gibt es etwas Neues.`,
    },
    personal:
      'Sie brauchen kein Passwort. Wer diesen Link hat, kann den Bericht lesen. Bitte geben Sie ihn daher nicht weiter.',
    withCode:
      'Die Seite fragt nach einem Code, den Sie gesondert erhalten. Bitte geben Sie den Link nicht weiter.',
    sameLink: 'Bitte öffnen Sie den Link, den wir Ihnen geschickt haben. Er gilt unverändert.',
    lostLink: (url) => `Wenn Sie ihn nicht mehr haben, fordern Sie hier einen neuen an: ${url}`,
    until: (day, timeZone) => `Der Link gilt bis einschließlich ${day} (${timeZone}).`,
    untilMinute: (moment, timeZone) => `Der Link gilt bis ${moment} (${timeZone}).`,
    replaces: 'Er ersetzt Ihren bisherigen Link, der nicht mehr gilt.',
    closing: 'Mit freundlichen Grüßen',
  },
};
