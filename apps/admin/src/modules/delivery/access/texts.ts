import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('linkAccess', {
  en: {
    codes: 'Codes',
    codesLead:
      'A link with a code shows nothing until its recipient enters six digits, which Postern mails to the address on record. A forwarded link then opens nothing.',
    withoutMail:
      'No mail server is set up. Each link with a code comes with a passcode, which you hand over by phone or in person.',
    defaults: 'These apply to new links. Change an existing link in its menu.',
    codeForCandidate: 'Require a code for candidates’ links',
    codeForCompany: 'Require a code for companies’ links',
    rememberDays: 'Days for which a browser is remembered',
    rememberHint: 'From 1 to {{max}}. After that it is asked for a code again.',
    allowsLostLink: 'Let recipients ask for a new link themselves',
    lostHint: 'It goes to the address on record, and only while the old link is valid. They ask at {{url}}',
    lostNeedsMail: 'This needs a mail server.',
    withCode: 'With a code',
    require: 'Require a code',
    requireHint: 'Whoever opens the link must confirm that they are its recipient.',
    requireTitle: 'Require a code from {{name}}?',
    requireLead:
      'The link stays the same, and shows nothing until a code is entered. The code is mailed to the address on record. Where that cannot be done, you get a passcode to hand over.',
    required: 'The link requires a code',
    lift: 'Stop requiring a code',
    liftTitle: 'Let the link for {{name}} open without a code?',
    liftLead: 'Whoever holds the link can then read what is released, also if it was forwarded.',
    lifted: 'The link opens without a code',
    codeAddress: 'The code goes to this address. Without one, you get a passcode to hand over.',
    passcode: 'Passcode',
    makePasscode: 'Create passcode',
    makeTitle: 'Create a passcode for {{name}}?',
    makeLead:
      'It takes the place of a mailed code, for example in a second browser or when no mail arrives. An unused earlier passcode stops working.',
    passcodeTitle: 'The passcode for {{name}} is ready',
    passcodeHint:
      'Hand it over by another way than the link, such as by phone. It works once, within {{days}} days.',
  },
  de: {
    codes: 'Codes',
    codesLead:
      'Ein Link mit Code zeigt nichts, bis sein Empfänger sechs Ziffern eingibt, die Postern an die hinterlegte Adresse sendet. Ein weitergeleiteter Link öffnet dann nichts.',
    withoutMail:
      'Es ist kein Mailserver eingerichtet. Zu jedem Link mit Code erhalten Sie einen Zugangscode, den Sie telefonisch oder persönlich übergeben.',
    defaults: 'Das gilt für neue Links. Einen bestehenden Link ändern Sie in dessen Menü.',
    codeForCandidate: 'Für Links von Kandidat:innen einen Code verlangen',
    codeForCompany: 'Für Links von Unternehmen einen Code verlangen',
    rememberDays: 'Tage, für die ein Browser gemerkt wird',
    rememberHint: 'Von 1 bis {{max}}. Danach wird er wieder nach einem Code gefragt.',
    allowsLostLink: 'Empfänger dürfen selbst einen neuen Link anfordern',
    lostHint:
      'Er geht an die hinterlegte Adresse, und nur solange der alte Link gilt. Anzufordern unter {{url}}',
    lostNeedsMail: 'Dafür ist ein Mailserver nötig.',
    withCode: 'Mit Code',
    require: 'Code verlangen',
    requireHint: 'Wer den Link öffnet, muss bestätigen, sein Empfänger zu sein.',
    requireTitle: 'Von {{name}} einen Code verlangen?',
    requireLead:
      'Der Link bleibt derselbe und zeigt nichts, bis ein Code eingegeben ist. Der Code geht an die hinterlegte Adresse. Ist das nicht möglich, erhalten Sie einen Zugangscode zum Übergeben.',
    required: 'Der Link verlangt einen Code',
    lift: 'Keinen Code mehr verlangen',
    liftTitle: 'Den Link für {{name}} ohne Code öffnen lassen?',
    liftLead: 'Wer den Link hat, kann dann lesen, was freigegeben ist, auch wenn er weitergeleitet wurde.',
    lifted: 'Der Link öffnet ohne Code',
    codeAddress: 'Der Code geht an diese Adresse. Ohne Adresse erhalten Sie einen Zugangscode zum Übergeben.',
    passcode: 'Zugangscode',
    makePasscode: 'Zugangscode erstellen',
    makeTitle: 'Zugangscode für {{name}} erstellen?',
    makeLead:
      'Er ersetzt den Code per E-Mail, etwa in einem zweiten Browser oder wenn keine E-Mail ankommt. Ein unbenutzter früherer Zugangscode gilt nicht mehr.',
    passcodeTitle: 'Der Zugangscode für {{name}} ist bereit',
    passcodeHint:
      'Übergeben Sie ihn auf einem anderen Weg als den Link, etwa telefonisch. Er gilt einmal, innerhalb von {{days}} Tagen.',
  },
});
