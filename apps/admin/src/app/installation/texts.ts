import { defineTexts } from '../../lib/i18n.ts';

export const useTexts = defineTexts('installation', {
  en: {
    title: 'Installation',
    lead: 'What applies to every workspace on this server. Only you, as its owner, see this.',
    maintenance: 'Maintenance mode',
    maintenanceLead:
      'Closes the dashboard, every link and the API for everyone, until you end it. Visitors see a page that asks them to come back later.',
    start: 'Start maintenance',
    startTitle: 'Start maintenance?',
    startBody: 'Everyone is locked out at once. To end it, you open {{url}}.',
    end: 'End maintenance',
    notTheOwner:
      'You are signed in, but only the owner of this installation can end maintenance. That is the account created at set-up.',
    signInToEnd: 'The owner of this installation can sign in to end it.',
    notInMaintenance: 'Postern is running normally',
    users: 'Users',
    secondFactor: 'Second factor',
    factorOn: 'Set up',
    factorOff: 'None',
    noUsers: 'No users',
    owner: 'Owner',
    active: 'Active',
    disabled: 'Disabled',
    disable: 'Disable',
    enable: 'Enable',
    erase: 'Erase',
    eraseTitle: 'Erase {{name}}?',
    eraseBody:
      'Their name, address, ways to sign in and levels are deleted in every workspace, and no restore brings them back. Their ratings, notes and audit entries stay, without the name.',
    eraseForGood: 'Erase for good',
    disableTitle: 'Disable {{name}}?',
    disableBody:
      'They are signed out at once and cannot sign in to any workspace. Their levels are kept, and you can enable them again, or erase them.',
  },
  de: {
    title: 'Installation',
    lead: 'Was für alle Arbeitsbereiche auf diesem Server gilt. Nur Sie als Inhaber:in sehen das.',
    maintenance: 'Wartungsmodus',
    maintenanceLead:
      'Schließt das Dashboard, alle Links und die API für alle, bis Sie ihn beenden. Besucher sehen eine Seite mit der Bitte, später wiederzukommen.',
    start: 'Wartung beginnen',
    startTitle: 'Wartung beginnen?',
    startBody: 'Alle werden sofort ausgesperrt. Zum Beenden öffnen Sie {{url}}.',
    end: 'Wartung beenden',
    notTheOwner:
      'Sie sind angemeldet, aber nur die Inhaberin oder der Inhaber dieser Installation kann die Wartung beenden. Das ist das bei der Einrichtung angelegte Konto.',
    signInToEnd: 'Wem diese Installation gehört, kann sich anmelden und die Wartung beenden.',
    notInMaintenance: 'Postern läuft normal',
    users: 'Benutzer',
    secondFactor: 'Zweiter Faktor',
    factorOn: 'Eingerichtet',
    factorOff: 'Keiner',
    noUsers: 'Keine Benutzer',
    owner: 'Inhaber:in',
    active: 'Aktiv',
    disabled: 'Gesperrt',
    disable: 'Sperren',
    enable: 'Entsperren',
    erase: 'Löschen',
    eraseTitle: '{{name}} löschen?',
    eraseBody:
      'Name, Adresse, Anmeldewege und Stufen werden in allen Arbeitsbereichen gelöscht, und keine Wiederherstellung bringt sie zurück. Bewertungen, Notizen und Protokolleinträge bleiben ohne den Namen erhalten.',
    eraseForGood: 'Endgültig löschen',
    disableTitle: '{{name}} sperren?',
    disableBody:
      'Die Person wird sofort abgemeldet und kann sich in keinem Arbeitsbereich anmelden. Ihre Rechte bleiben erhalten; Sie können sie wieder entsperren oder löschen.',
  },
});
