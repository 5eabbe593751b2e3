import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('firebase', {
  en: {
    title: 'Sign in with Firebase',
    lead: 'Use the account that you have for your firm’s other apps. Its address must be verified.',
    submit: 'Sign in',
  },
  de: {
    title: 'Mit Firebase anmelden',
    lead: 'Verwenden Sie Ihr Konto für die anderen Apps Ihrer Firma. Seine Adresse muss bestätigt sein.',
    submit: 'Anmelden',
  },
});
