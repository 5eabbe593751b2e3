import { CODE_MINUTES, RENEWAL_DAYS } from '@postern/contract/access';
import type { Language } from '@postern/contract/common';
import type { InvitationText } from '@postern/contract/invitations';

interface Texts {
  code(firm: string, code: string): InvitationText;
  renewal(firm: string, url: string): InvitationText;
}

// Anyone can cause these mails, so they name neither the recipient nor the assessment.
export const TEXTS: Record<Language, Texts> = {
  en: {
    code: (firm, code) => ({
      subject: `Your code from ${firm}`,
      text: [
        `Enter this code on the page that ${firm} sent you:`,
        code,
        `It works once, for ${CODE_MINUTES} minutes. Do not pass it on.`,
        'If you did not ask for it, somebody else has your link. They can read nothing without the code, but please let us know.',
        firm,
      ].join('\n\n'),
    }),
    renewal: (firm, url) => ({
      subject: `Your new link from ${firm}`,
      text: [
        `You asked for a new link to your page from ${firm}. Here it is:`,
        url,
        `Open it within ${RENEWAL_DAYS} days. From then on it replaces your earlier link. Please do not pass it on.`,
        'If you did not ask for it, you need do nothing.',
        firm,
      ].join('\n\n'),
    }),
  },
  de: {
    code: (firm, code) => ({
      subject: `Ihr Code von ${firm}`,
      text: [
        `Geben Sie diesen Code auf der Seite ein, die ${firm} Ihnen geschickt hat:`,
        code,
        `Er gilt einmal, ${CODE_MINUTES} Minuten lang. Geben Sie ihn nicht weiter.`,
        'Wenn Sie ihn nicht angefordert haben, hat jemand anderes Ihren Link. Ohne den Code ist nichts zu lesen, aber sagen Sie uns bitte Bescheid.',
        firm,
      ].join('\n\n'),
    }),
    renewal: (firm, url) => ({
      subject: `Ihr neuer Link von ${firm}`,
      text: [
        `Sie haben einen neuen Link zu Ihrer Seite von ${firm} angefordert. Hier ist er:`,
        url,
        `Öffnen Sie ihn innerhalb von ${RENEWAL_DAYS} Tagen. Ab dann ersetzt er Ihren bisherigen Link. Bitte geben Sie ihn nicht weiter.`,
        'Wenn Sie ihn nicht angefordert haben, müssen Sie nichts tun.',
        firm,
      ].join('\n\n'),
    }),
  },
};
