import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('resets', {
  en: {
    forgot: 'Forgot your password?',
    forgotLead: 'We mail you a link to choose a new one.',
    askOwner: 'This installation sends no mail. Ask its owner for a link to choose a new password.',
    send: 'Send link',
    sentTitle: 'Check your mail',
    sentBody:
      'If {{email}} has an account with a password, a link is on its way. It works once, for {{minutes}} minutes.',
    backToSignIn: 'Back to signing in',
    chooseTitle: 'Choose a new password',
    chooseLead: 'This signs you out everywhere else.',
    newPassword: 'New password',
    saveAndSignIn: 'Save and sign in',
    failedTitle: 'This link cannot be opened',
    askAgain: 'Ask for a new link',
    issue: 'Make a password reset link',
    issuedTitle: 'Reset link for {{name}}',
    issuedBody:
      'Give it to them only: whoever opens it chooses their password. It works once, until {{time}}, and replaces earlier links. A second factor is still asked for.',
    signOut: 'Sign out everywhere',
    signedOut: '{{name}} is signed out everywhere',
    link: 'Reset link',
    copyLink: 'Copy link',
  },
  de: {
    forgot: 'Passwort vergessen?',
    forgotLead: 'Wir senden Ihnen einen Link, mit dem Sie ein neues wählen.',
    askOwner:
      'Diese Installation versendet keine E-Mails. Bitten Sie die Person, der sie gehört, um einen Link für ein neues Passwort.',
    send: 'Link senden',
    sentTitle: 'Sehen Sie in Ihr Postfach',
    sentBody:
      'Wenn {{email}} ein Konto mit Passwort hat, ist ein Link unterwegs. Er gilt einmal und für {{minutes}} Minuten.',
    backToSignIn: 'Zurück zur Anmeldung',
    chooseTitle: 'Neues Passwort wählen',
    chooseLead: 'Damit werden Sie überall sonst abgemeldet.',
    newPassword: 'Neues Passwort',
    saveAndSignIn: 'Speichern und anmelden',
    failedTitle: 'Dieser Link lässt sich nicht öffnen',
    askAgain: 'Neuen Link anfordern',
    issue: 'Link für neues Passwort erstellen',
    issuedTitle: 'Passwort-Link für {{name}}',
    issuedBody:
      'Geben Sie ihn nur dieser Person: Wer ihn öffnet, wählt ihr Passwort. Er gilt einmal, bis {{time}}, und ersetzt frühere Links. Ein zweiter Faktor wird weiterhin verlangt.',
    signOut: 'Überall abmelden',
    signedOut: '{{name}} ist überall abgemeldet',
    link: 'Passwort-Link',
    copyLink: 'Link kopieren',
  },
});
