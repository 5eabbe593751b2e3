import type { Language } from './common.ts';
import { type MailKind, type MailValues, PLACEHOLDER, type Wording } from './mail-wording.ts';

const EN = { greeting: 'Dear {name},', closing: 'Kind regards\n{contact}\n{firm}\n{email}' };
const DE = { greeting: 'Guten Tag {name},', closing: 'Mit freundlichen Grüßen\n{contact}\n{firm}\n{email}' };
const NAMELESS_GREETING: Record<Language, string> = { en: 'Hello,', de: 'Guten Tag,' };

// A candidate's subject line names neither the post nor the company, since others may see it on a screen.
export const STANDARD_WORDING: Record<Language, Record<MailKind, Wording>> = {
  en: {
    candidate: {
      ...EN,
      subject: 'Your report from {firm}',
      opening:
        'Thank you for taking part in the assessment for {company}. You can read your report from {firm} here:',
    },
    company: {
      ...EN,
      subject: '{title}: your report from {firm}',
      opening: 'You can read the results of “{title}” from {firm} here:',
    },
    briefing: {
      ...EN,
      subject: 'Your invitation from {firm}',
      opening:
        '{firm} invites you to an assessment for {company}. You will find all that you need to prepare here:',
    },
    candidateNews: {
      ...EN,
      subject: 'Something new from {firm}',
      opening: 'There is something new on your page from {firm}.',
    },
    companyNews: {
      ...EN,
      subject: '{title}: something new from {firm}',
      opening: 'There is something new about “{title}” on your page from {firm}.',
    },
    assessor: {
      subject: '{firm} invites you to assess: {title}',
      greeting: 'Hello {name},',
      opening:
        '{firm} invites you to be an assessor in “{title}”. Open this link to accept and to see your day:',
      closing: '{firm}',
    },
  },
  de: {
    candidate: {
      ...DE,
      subject: 'Ihr Bericht von {firm}',
      opening:
        'vielen Dank für Ihre Teilnahme am Assessment für {company}. Ihren Bericht von {firm} finden Sie hier:',
    },
    company: {
      ...DE,
      subject: '{title}: Ihr Bericht von {firm}',
      opening: 'die Ergebnisse zu „{title}“ von {firm} finden Sie hier:',
    },
    briefing: {
      ...DE,
      subject: 'Ihre Einladung von {firm}',
      opening:
        '{firm} lädt Sie zu einem Assessment für {company} ein. Alles zur Vorbereitung finden Sie hier:',
    },
    candidateNews: {
      ...DE,
      subject: 'Neues von {firm}',
      opening: 'auf Ihrer Seite von {firm} gibt es etwas Neues.',
    },
    companyNews: {
      ...DE,
      subject: '{title}: Neues von {firm}',
      opening: 'auf Ihrer Seite von {firm} gibt es Neues zu „{title}“.',
    },
    assessor: {
      ...DE,
      subject: '{firm} lädt Sie als Beobachter:in ein: {title}',
      opening:
        '{firm} lädt Sie als Beobachter:in zu „{title}“ ein. Über diesen Link nehmen Sie an und sehen Ihren Tag:',
      closing: '{firm}',
    },
  },
};

/** Fills in one pass, so that braces in a value stay as they are. A line that is left with nothing is dropped. */
export function fillWording(wording: Wording, language: Language, values: MailValues): Wording {
  const known = new Map(Object.entries(values));
  const fill = (text: string): string =>
    text
      .split(/\r?\n/)
      .flatMap((line) => {
        const filled = line.replace(PLACEHOLDER, (written, name: string) => known.get(name) ?? written);
        return line && !filled ? [] : filled;
      })
      .join('\n');
  const lacksName = !values.name && wording.greeting.includes('{name}');
  return {
    subject: fill(wording.subject),
    greeting: lacksName ? NAMELESS_GREETING[language] : fill(wording.greeting),
    opening: fill(wording.opening),
    closing: fill(wording.closing),
  };
}
