import type { memberFailures } from '@postern/contract/members';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof memberFailures> = {
  last_admin: {
    de: 'Ein Arbeitsbereich braucht mindestens einen Admin. Machen Sie zuerst jemand anderen zum Admin.',
  },
  last_admin_ends: { de: 'Ein Arbeitsbereich braucht mindestens einen Admin ohne Enddatum.' },
  level_already_over: { de: 'Die Stufe wäre schon abgelaufen.' },
  not_a_member: { de: 'Diese Person ist kein Mitglied des Arbeitsbereichs. Laden Sie sie zuerst ein.' },
  invitation_invalid: {
    de: 'Diese Einladung wurde bereits verwendet oder zurückgezogen, oder sie ist abgelaufen.',
  },
  invitation_for_other: { de: 'Diese Einladung gilt für eine andere E-Mail-Adresse.' },
  account_exists: { de: 'Für diese Adresse gibt es schon ein Konto. Melden Sie sich an, um anzunehmen.' },
};
