import type { Language } from '@postern/contract/common';

interface Texts {
  personal: string;
  withCode: string;
  sameLink: string;
  lostLink(url: string): string;
  until(day: string, timeZone: string): string;
  untilMinute(moment: string, timeZone: string): string;
  replaces: string;
}

/** What a mail says about its link, whatever the firm's wording. */
export const TEXTS: Record<Language, Texts> = {
  en: {
    personal: 'You need no password. Whoever has this link can read the report, so please do not pass it on.',
    withCode: 'The page will ask for a code, which you get separately. Please do not pass the link on.',
    sameLink: 'Please open the link that we sent you earlier. It has not changed.',
    lostLink: (url) => `If you no longer have it, ask for a new one here: ${url}`,
    until: (day, timeZone) => `The link works until the end of ${day} (${timeZone}).`,
    untilMinute: (moment, timeZone) => `The link works until ${moment} (${timeZone}).`,
    replaces: 'It replaces your earlier link, which no longer works.',
  },
  de: {
    personal:
      'Sie brauchen kein Passwort. Wer diesen Link hat, kann den Bericht lesen. Bitte geben Sie ihn daher nicht weiter.',
    withCode:
      'Die Seite fragt nach einem Code, den Sie gesondert erhalten. Bitte geben Sie den Link nicht weiter.',
    sameLink: 'Bitte öffnen Sie den Link, den wir Ihnen geschickt haben. Er gilt unverändert.',
    lostLink: (url) => `Wenn Sie ihn nicht mehr haben, fordern Sie hier einen neuen an: ${url}`,
    until: (day, timeZone) => `Der Link gilt bis einschließlich ${day} (${timeZone}).`,
    untilMinute: (moment, timeZone) => `Der Link gilt bis ${moment} (${timeZone}).`,
    replaces: 'Er ersetzt Ihren bisherigen Link, der nicht mehr gilt.',
  },
};
