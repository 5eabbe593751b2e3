import { defineTexts } from '../../lib/i18n.ts';

export const useTexts = defineTexts('richText', {
  en: {
    toolbar: 'Formatting: {{label}}',
    bold: 'Bold',
    italic: 'Italics',
    heading: 'Subheading',
    bulletList: 'Bulleted list',
    orderedList: 'Numbered list',
    length: '{{length}} of {{limit}} characters',
    tooLong: 'This has {{length}} characters. Shorten it to {{limit}}.',
  },
  de: {
    toolbar: 'Formatierung: {{label}}',
    bold: 'Fett',
    italic: 'Kursiv',
    heading: 'Zwischenüberschrift',
    bulletList: 'Aufzählung',
    orderedList: 'Nummerierte Liste',
    length: '{{length}} von {{limit}} Zeichen',
    tooLong: 'Der Text hat {{length}} Zeichen. Kürzen Sie ihn auf {{limit}}.',
  },
});
