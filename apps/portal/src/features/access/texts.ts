import { defineTexts } from '../../lib/texts.ts';

export const useTexts = defineTexts('access', {
  en: {
    title: 'Please confirm that it’s you',
    lead: 'This page is confidential. We’ll send a six-digit code to the e-mail address that we have for you.',
    leadPasscode:
      'This page is confidential. Please enter the passcode that {{firm}} has given you, or ask them for one.',
    send: 'Send me a code',
    sending: 'Sending…',
    sendAgain: 'Send a new code',
    sent: 'We have sent you a code. Please look in your spam folder too. Only the newest code works, and only for a few minutes.',
    haveOne: 'I already have a code',
    code: 'Code',
    passcode: 'Passcode',
    remember_one: 'Remember this browser for a day',
    remember_other: 'Remember this browser for {{count}} days',
    open: 'Open',
    code_wrong: 'This code is wrong, used or too old. Please check it, or ask for a new one.',
    code_not_sent: 'The code could not be sent. Please try again shortly, or ask the sender for a passcode.',
    wait_one: 'That was too often. Please try again in a minute.',
    wait_other: 'That was too often. Please try again in {{count}} minutes.',
    lostTitle: 'Lost your link?',
    lostLead: 'Enter the e-mail address that it was sent to, and we’ll send a new one there.',
    lostOff: 'Please ask the firm that sent it for a new one.',
    email: 'E-mail address',
    badEmail: 'Please enter a complete e-mail address.',
    request: 'Send a new link',
    requested:
      'If we have a working link for this address, a new one is on its way. If nothing arrives in a few minutes, please ask the firm that sent it.',
  },
  de: {
    title: 'Bitte bestätigen Sie, dass Sie es sind',
    lead: 'Diese Seite ist vertraulich. Wir senden einen sechsstelligen Code an die E-Mail-Adresse, die wir von Ihnen haben.',
    leadPasscode:
      'Diese Seite ist vertraulich. Bitte geben Sie den Zugangscode ein, den Sie von {{firm}} erhalten haben, oder fragen Sie dort danach.',
    send: 'Code senden',
    sending: 'Wird gesendet …',
    sendAgain: 'Neuen Code senden',
    sent: 'Wir haben Ihnen einen Code gesendet. Bitte sehen Sie auch im Spam-Ordner nach. Es gilt nur der neueste Code, und nur wenige Minuten.',
    haveOne: 'Ich habe schon einen Code',
    code: 'Code',
    passcode: 'Zugangscode',
    remember_one: 'Diesen Browser einen Tag lang merken',
    remember_other: 'Diesen Browser {{count}} Tage lang merken',
    open: 'Öffnen',
    code_wrong:
      'Dieser Code ist falsch, schon benutzt oder zu alt. Bitte prüfen Sie ihn, oder fordern Sie einen neuen an.',
    code_not_sent:
      'Der Code konnte nicht gesendet werden. Versuchen Sie es gleich noch einmal, oder bitten Sie den Absender um einen Zugangscode.',
    wait_one: 'Das war zu oft. Bitte versuchen Sie es in einer Minute erneut.',
    wait_other: 'Das war zu oft. Bitte versuchen Sie es in {{count}} Minuten erneut.',
    lostTitle: 'Link verloren?',
    lostLead: 'Geben Sie die E-Mail-Adresse ein, an die er ging. Wir senden dorthin einen neuen.',
    lostOff: 'Bitte fragen Sie die Firma, die ihn geschickt hat, nach einem neuen.',
    email: 'E-Mail-Adresse',
    badEmail: 'Bitte geben Sie eine vollständige E-Mail-Adresse ein.',
    request: 'Neuen Link senden',
    requested:
      'Wenn es zu dieser Adresse einen gültigen Link gibt, ist ein neuer unterwegs. Kommt in einigen Minuten nichts an, fragen Sie bitte die Firma, die ihn geschickt hat.',
  },
});
