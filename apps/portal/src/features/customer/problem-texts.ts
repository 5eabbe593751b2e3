import { defineTexts } from '../../lib/texts.ts';

export const useProblemTexts = defineTexts('customer-problems', {
  en: {
    wrong_uid_or_password: 'The customer ID or the password is wrong.',
    account_closed: 'This account is suspended or disabled. Ask your contact at the firm.',
    sign_in_blocked:
      'Too many sign-ins have failed. Try again tomorrow, or ask your contact at the firm to lift the block.',
    reset_link_invalid: 'This link has been used, or has expired. Ask for a new one.',
    password_common: 'This password is too easy to guess. Try a few unrelated words.',
    wrong_password: 'The current password is wrong.',
    period_reversed: 'The period ends before it begins.',
    nothing_released: 'No results were released in this period.',
    dossier_too_large: 'This is too much for one dossier. Choose a shorter period.',
    preview_outdated: 'The price or the contents have changed since the preview. Nothing was charged.',
    document_failed: 'The document could not be made. Nothing was charged.',
    insufficient_credits: 'Your balance does not cover this. Nothing was charged.',
    not_found: 'This is no longer on offer.',
    invalid_input: 'Check what you entered.',
    rate_limited: 'Too many attempts. Try again in {{seconds}} s.',
    maintenance: 'The portal is down for maintenance. Try again later.',
    offline:
      'No answer came. Check your connection and try again. You are never charged twice for a document.',
    failed: 'Something went wrong. Try again.',
  },
  de: {
    wrong_uid_or_password: 'Die Kundennummer oder das Passwort ist falsch.',
    account_closed: 'Dieses Konto ist ausgesetzt oder deaktiviert. Wenden Sie sich an Ihre Ansprechperson.',
    sign_in_blocked:
      'Zu viele Anmeldungen sind fehlgeschlagen. Versuchen Sie es morgen erneut, oder bitten Sie Ihre Ansprechperson, die Sperre aufzuheben.',
    reset_link_invalid: 'Dieser Link wurde schon verwendet oder ist abgelaufen. Bitten Sie um einen neuen.',
    password_common:
      'Dieses Passwort ist zu leicht zu erraten. Nehmen Sie ein paar Wörter ohne Zusammenhang.',
    wrong_password: 'Das aktuelle Passwort ist falsch.',
    period_reversed: 'Der Zeitraum endet, bevor er beginnt.',
    nothing_released: 'In diesem Zeitraum wurden keine Ergebnisse freigegeben.',
    dossier_too_large: 'Das ist zu viel für ein Dossier. Wählen Sie einen kürzeren Zeitraum.',
    preview_outdated: 'Preis oder Inhalt haben sich seit der Vorschau geändert. Es wurde nichts abgebucht.',
    document_failed: 'Das Dokument ließ sich nicht erstellen. Es wurde nichts abgebucht.',
    insufficient_credits: 'Ihr Guthaben reicht dafür nicht. Es wurde nichts abgebucht.',
    not_found: 'Das wird nicht mehr angeboten.',
    invalid_input: 'Prüfen Sie Ihre Eingaben.',
    rate_limited: 'Zu viele Versuche. Versuchen Sie es in {{seconds}} s erneut.',
    maintenance: 'Das Portal wird gerade gewartet. Versuchen Sie es später erneut.',
    offline:
      'Es kam keine Antwort. Prüfen Sie die Verbindung und versuchen Sie es erneut. Ein Dokument wird nie doppelt berechnet.',
    failed: 'Etwas ist schiefgegangen. Versuchen Sie es erneut.',
  },
});
