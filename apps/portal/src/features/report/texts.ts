import { defineTexts } from '../../lib/texts.ts';

export const useTexts = defineTexts('report', {
  en: {
    asPdf: 'The report as a PDF',
    corrected: 'Version {{version}} replaces what you may have read earlier.',
    draft: 'Draft',
    version: 'Version {{version}}',
    notObserved: 'not observed',
    comparison: 'Candidates side by side',
    scroll: 'Scroll the table sideways to see all {{total}} competencies.',
  },
  de: {
    asPdf: 'Der Bericht als PDF',
    corrected: 'Fassung {{version}} ersetzt, was Sie zuvor gelesen haben.',
    draft: 'Entwurf',
    version: 'Fassung {{version}}',
    notObserved: 'nicht beobachtet',
    comparison: 'Kandidat:innen im Vergleich',
    scroll: 'Schieben Sie die Tabelle seitwärts, um alle {{total}} Kompetenzen zu sehen.',
  },
});
