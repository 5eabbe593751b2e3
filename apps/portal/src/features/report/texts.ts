import { defineTexts } from '../../lib/texts.ts';

export const useTexts = defineTexts('report', {
  en: {
    asPdf: 'The report as a PDF',
    corrected: 'Version {{version}} replaces what you may have read earlier.',
    draft: 'Draft',
    version: 'Version {{version}}',
    profile: 'Competency profile',
    score: '{{name}}: {{score}} on a scale from {{lowest}} to {{highest}}',
    notObserved: 'not observed',
    summary: 'Summary',
    comparison: 'Candidates side by side',
    scroll: 'Scroll the table sideways to see all {{total}} competencies.',
    candidate: 'Candidate',
    scale: 'The scale',
    competencies: 'The competencies',
  },
  de: {
    asPdf: 'Der Bericht als PDF',
    corrected: 'Fassung {{version}} ersetzt, was Sie zuvor gelesen haben.',
    draft: 'Entwurf',
    version: 'Fassung {{version}}',
    profile: 'Kompetenzprofil',
    score: '{{name}}: {{score}} auf einer Skala von {{lowest}} bis {{highest}}',
    notObserved: 'nicht beobachtet',
    summary: 'Zusammenfassung',
    comparison: 'Kandidat:innen im Vergleich',
    scroll: 'Schieben Sie die Tabelle seitwärts, um alle {{total}} Kompetenzen zu sehen.',
    candidate: 'Name',
    scale: 'Die Skala',
    competencies: 'Die Kompetenzen',
  },
});
