import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('candidates', {
  en: {
    candidates: 'Candidates',
    engagements: 'Engagements',
    assigned: 'Candidates assigned to you',
    add: 'Add candidate',
    editTitle: 'Edit candidate',
    emailHint: 'Optional. Nothing is sent to it unless you ask.',
    revokeOldLink: 'Revoke the current link',
    revokeOldLinkHint: 'Otherwise, whoever got it under the old name or address can still read the report.',
    languageOfEngagement: 'As the engagement ({{language}})',
    documents: 'Documents',
    noDocuments: 'None yet',
    released: '{{released}} of {{total}} released',
    link: 'Link',
    emptyTitle: 'No candidates yet',
    emptyBody: 'Each candidate gets their own documents and link, and sees nothing of the others.',
    deleteTitle: 'Delete this candidate?',
    deleteBody:
      'They are erased for good, and so is their part in the company’s reports. Documents and notes that you filed for the company as a whole are not changed: check those yourself.',
    deleted: 'Candidate deleted',
  },
  de: {
    candidates: 'Kandidat:innen',
    engagements: 'Aufträge',
    assigned: 'Ihnen zugewiesene Kandidat:innen',
    add: 'Kandidat:in hinzufügen',
    editTitle: 'Kandidat:in bearbeiten',
    emailHint: 'Optional. Ohne Ihr Zutun wird nichts dorthin gesendet.',
    revokeOldLink: 'Bisherigen Link widerrufen',
    revokeOldLinkHint:
      'Sonst kann den Bericht weiter lesen, wer den Link unter dem alten Namen oder der alten Adresse erhalten hat.',
    languageOfEngagement: 'Wie der Auftrag ({{language}})',
    documents: 'Dokumente',
    noDocuments: 'Noch keine',
    released: '{{released}} von {{total}} freigegeben',
    link: 'Link',
    emptyTitle: 'Noch keine Kandidat:innen',
    emptyBody:
      'Jede Person bekommt eigene Dokumente und einen eigenen Link und sieht nichts von den anderen.',
    deleteTitle: 'Diese Person löschen?',
    deleteBody:
      'Die Person wird endgültig gelöscht, ebenso ihr Anteil an Unternehmensberichten. Dokumente und Notizen, die Sie für das Unternehmen insgesamt abgelegt haben, bleiben unverändert: Prüfen Sie diese selbst.',
    deleted: 'Kandidat:in gelöscht',
  },
});
