import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('workspaces', {
  en: {
    settings: 'Settings',
    nameHint: 'Recipients see it as the sender of their reports.',
    timeZoneHint: 'Dates are shown in this zone, and links end at midnight there.',
    language: 'Language for recipients',
    languageHint: 'Proposed for new engagements.',
    contactName: 'Contact person',
    contactEmail: 'Contact address',
    contactHint: 'Whom recipients are told to ask, for example when their link has expired.',
    newTitle: 'New workspace',
    newLead:
      'A workspace has its own members, engagements and links, and sees nothing of any other. You become its first admin.',
    create: 'Create workspace',
  },
  de: {
    settings: 'Einstellungen',
    nameHint: 'Er erscheint als Absender Ihrer Berichte.',
    timeZoneHint: 'Zeiten werden in dieser Zone angezeigt, und Links enden dort um Mitternacht.',
    language: 'Sprache für Empfänger',
    languageHint: 'Wird für neue Aufträge vorgeschlagen.',
    contactName: 'Ansprechperson',
    contactEmail: 'Kontaktadresse',
    contactHint: 'An wen sich Empfänger wenden sollen, etwa wenn ihr Link abgelaufen ist.',
    newTitle: 'Neuer Arbeitsbereich',
    newLead:
      'Ein Arbeitsbereich hat eigene Mitglieder, Aufträge und Links und sieht nichts von anderen. Sie werden sein erster Admin.',
    create: 'Arbeitsbereich anlegen',
  },
});
