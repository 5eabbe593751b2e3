import type { accountFailures } from '@postern/contract/accounts';
import type { creditFailures } from '@postern/contract/credits';
import type { shopFailures } from '@postern/contract/shop';
import type { FailureTexts } from '../../../lib/errors.ts';

type StaffFailures = typeof accountFailures &
  typeof creditFailures &
  Pick<typeof shopFailures, 'offer_bought' | 'offer_not_bought'>;

export const failures: FailureTexts<StaffFailures> = {
  account_erased: { de: 'Dieses Konto wurde gelöscht und lässt sich nicht mehr ändern.' },
  account_inactive: { de: 'Dieses Konto ist ausgesetzt oder deaktiviert.' },
  insufficient_credits: {
    en: 'The balance is only {{balance}}.',
    de: 'Das Guthaben beträgt nur {{balance}}.',
  },
  too_many_credits: { de: 'Einem Konto lässt sich höchstens eine Milliarde Credits gewähren.' },
  statement_too_long: { de: 'Der Kontoauszug ist zu lang für eine Datei. Laden Sie ihn in Teilen.' },
  idempotency_key_reused: {
    en: 'Your first attempt was booked after all. Close this dialog and check the statement.',
    de: 'Ihr erster Versuch wurde doch gebucht. Schließen Sie diesen Dialog und prüfen Sie den Kontoauszug.',
  },
  offer_bought: { de: 'Der Kunde hat dieses Dokument gekauft und behält es.' },
  offer_not_bought: {
    de: 'Dieses Dokument wurde nicht gekauft. Bearbeiten Sie das Angebot, oder ziehen Sie es zurück.',
  },
};
