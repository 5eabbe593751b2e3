const en = {
  numbers: new Intl.NumberFormat('en', { maximumFractionDigits: 2 }),
  candidateReport: 'Personal report',
  companyReport: 'Company report',
  engagement: 'Assessment',
  company: 'Company',
  date: 'Date',
  version: 'Version',
  replaces: 'replaces earlier versions',
  draft: 'Draft',
  confidential: 'Confidential',
  comparison: 'Candidates side by side',
  individual: 'Individual results',
  profile: 'Competency profile',
  summary: 'Summary',
  comments: 'The competencies in detail',
  notes: 'Notes',
  scale: 'The scale',
  competencies: 'The competencies',
  notObserved: 'not observed',
  page: (page: number, total: number): string => `Page ${page} of ${total}`,
};

export type PdfTexts = typeof en;

const de: PdfTexts = {
  numbers: new Intl.NumberFormat('de', { maximumFractionDigits: 2 }),
  candidateReport: 'Persönlicher Bericht',
  companyReport: 'Unternehmensbericht',
  engagement: 'Assessment',
  company: 'Unternehmen',
  date: 'Datum',
  version: 'Fassung',
  replaces: 'ersetzt frühere Fassungen',
  draft: 'Entwurf',
  confidential: 'Vertraulich',
  comparison: 'Kandidat:innen im Vergleich',
  individual: 'Einzelergebnis',
  profile: 'Kompetenzprofil',
  summary: 'Zusammenfassung',
  comments: 'Die Kompetenzen im Einzelnen',
  notes: 'Anmerkungen',
  scale: 'Die Skala',
  competencies: 'Die Kompetenzen',
  notObserved: 'nicht beobachtet',
  page: (page, total) => `Seite ${page} von ${total}`,
};

export const TEXTS = { en, de };
