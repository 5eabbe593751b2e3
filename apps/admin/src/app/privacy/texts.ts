import { defineTexts } from '../../lib/i18n.ts';

export const useTexts = defineTexts('privacy', {
  en: {
    pageTitle: 'Privacy page',
    pageBody:
      'Every portal page links to it. It is public, and shows these details, the contact under General and the retention period.',
    viewPage: 'View the page',
    legalName: 'Legal name',
    legalNameHint: 'If empty, the workspace’s name is shown.',
    postalAddress: 'Postal address',
    officer: 'Data protection officer',
    officerHint: 'Name and how to reach them, if you have one.',
    authority: 'Supervisory authority',
    periodTitle: 'Retention period',
    periodBody:
      'Candidates are erased this long after their engagement is closed, and never with less than {{notice}} days’ notice here. Documents and notes filed for the company as a whole stay.',
    days: 'Days after closing',
    daysHint: 'If empty, nobody is erased automatically.',
    scheduleTitle: 'Closed and held engagements',
    candidates: 'Candidates',
    erasure: 'Erasure',
    held: 'Legal hold',
    notScheduled: 'Not scheduled',
    nothingRetained: 'No closed engagement has candidates',
    dueSoon_one: 'One candidate is due for automatic erasure on {{date}}.',
    dueSoon_other: '{{count}} candidates are due for automatic erasure, from {{date}} on.',
    review: 'Review',
    hold: 'Place legal hold',
    holdBody:
      'While the hold lasts, neither “{{title}}” nor its candidates can be deleted, by hand or automatically.',
    lift: 'Lift legal hold',
    liftBody:
      'The candidates of “{{title}}” can be erased again: by hand at once, automatically in {{notice}} days at the earliest.',
    export: 'Export personal data',
    erase: 'Erase customer',
    eraseTitle: 'Erase {{name}}?',
    eraseBody:
      'Name, address, password, sessions, usage log and bought documents are erased, and the account is disabled for good. The UID and the amounts in its statement stay.',
    erased: 'Customer erased',
  },
  de: {
    pageTitle: 'Datenschutzseite',
    pageBody:
      'Jede Portalseite verweist auf sie. Sie ist öffentlich und zeigt diese Angaben, den Kontakt unter „Allgemein“ und die Aufbewahrungsfrist.',
    viewPage: 'Seite ansehen',
    legalName: 'Firmenname',
    legalNameHint: 'Ohne Angabe erscheint der Name des Arbeitsbereichs.',
    postalAddress: 'Postanschrift',
    officer: 'Datenschutzbeauftragte:r',
    officerHint: 'Name und Kontakt, falls benannt.',
    authority: 'Aufsichtsbehörde',
    periodTitle: 'Aufbewahrungsfrist',
    periodBody:
      'So lange nach dem Abschluss eines Auftrags werden seine Kandidat:innen gelöscht, stets mit mindestens {{notice}} Tagen Vorlauf an dieser Stelle. Dokumente und Notizen für das Unternehmen insgesamt bleiben.',
    days: 'Tage nach Abschluss',
    daysHint: 'Ohne Angabe wird niemand automatisch gelöscht.',
    scheduleTitle: 'Abgeschlossene und gesperrte Aufträge',
    candidates: 'Kandidat:innen',
    erasure: 'Löschung',
    held: 'Löschsperre',
    notScheduled: 'Nicht geplant',
    nothingRetained: 'Kein abgeschlossener Auftrag hat Kandidat:innen',
    dueSoon_one: 'Eine Kandidat:in wird am {{date}} automatisch gelöscht.',
    dueSoon_other: '{{count}} Kandidat:innen werden ab dem {{date}} automatisch gelöscht.',
    review: 'Prüfen',
    hold: 'Löschsperre setzen',
    holdBody:
      'Solange die Sperre gilt, lassen sich weder „{{title}}“ noch die Kandidat:innen löschen, weder von Hand noch automatisch.',
    lift: 'Löschsperre aufheben',
    liftBody:
      'Die Kandidat:innen von „{{title}}“ können wieder gelöscht werden: von Hand sofort, automatisch frühestens in {{notice}} Tagen.',
    export: 'Personenbezogene Daten exportieren',
    erase: 'Kundenkonto löschen',
    eraseTitle: '{{name}} löschen?',
    eraseBody:
      'Name, Adresse, Passwort, Sitzungen, Nutzungsprotokoll und gekaufte Dokumente werden gelöscht, und das Konto wird endgültig deaktiviert. Die UID und die Beträge im Kontoauszug bleiben.',
    erased: 'Kundenkonto gelöscht',
  },
});
