import type { invitationFailures } from '@postern/contract/invitations';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof invitationFailures> = {
  mail_off: {
    de: 'Es ist kein Mailserver eingerichtet (SMTP_URL). Kopieren Sie die Einladung und senden Sie sie selbst.',
  },
  no_sender: {
    de: 'Es gibt keine Absenderadresse. Tragen Sie eine beim Kontakt des Arbeitsbereichs ein, oder setzen Sie MAIL_FROM.',
  },
  no_address: { de: 'Dieser Empfänger hat keine E-Mail-Adresse.' },
  link_not_held: {
    de: 'Dieser Link ist abgelaufen oder wurde nie zugestellt. Senden Sie stattdessen eine Einladung.',
  },
};
