import { defineTexts } from '../../lib/i18n.ts';

export const useTexts = defineTexts('delivery', {
  en: {
    viewAs_company: 'View as company',
    viewAs_candidate: 'View as candidate',
    companyLead:
      'What you add here can be shown to {{company}} only, never to a candidate. The company also sees what you release to it on each candidate’s page.',
  },
  de: {
    viewAs_company: 'Als Unternehmen ansehen',
    viewAs_candidate: 'Als Kandidat:in ansehen',
    companyLead:
      'Was Sie hier ablegen, kann nur {{company}} gezeigt werden, nie Kandidat:innen. Das Unternehmen sieht außerdem, was Sie ihm auf den Seiten der Kandidat:innen freigeben.',
  },
});
