import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('delivery', {
  en: {
    documents: 'Documents',
    candidateLead: 'Only staff see a document until you release it to the candidate, the company or both.',
    viewAs_company: 'View as company',
    viewAs_candidate: 'View as candidate',
    companyLead:
      'What you add here can be shown to {{company}} only, never to a candidate. The company also sees what you release to it on each candidate’s page.',
  },
  de: {
    documents: 'Dokumente',
    candidateLead:
      'Ein Dokument sieht nur das Team, bis Sie es für die Person, das Unternehmen oder beide freigeben.',
    viewAs_company: 'Als Unternehmen ansehen',
    viewAs_candidate: 'Als Kandidat:in ansehen',
    companyLead:
      'Was Sie hier ablegen, kann nur {{company}} gezeigt werden, nie Kandidat:innen. Das Unternehmen sieht außerdem, was Sie ihm auf den Seiten der Kandidat:innen freigeben.',
  },
});
