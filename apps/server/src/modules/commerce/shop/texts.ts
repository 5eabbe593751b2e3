const en = {
  locale: 'en-GB',
  watermark: 'Preview',
  dossier: 'Dossier',
  results: 'Assessment results',
  period: 'Period',
  modules: 'Contains',
  contents: 'Engagements',
  engagement: 'Engagement',
  released: 'Released',
  candidates: 'Candidates',
  overview: 'Overview',
  comparison: 'Comparison',
  individual: 'Individual reports',
  competency: 'Competency',
  mean: 'Mean',
  lowest: 'Lowest',
  highest: 'Highest',
  observed: 'Observed',
};

const de: typeof en = {
  locale: 'de-DE',
  watermark: 'Vorschau',
  dossier: 'Dossier',
  results: 'Assessment-Ergebnisse',
  period: 'Zeitraum',
  modules: 'Enthält',
  contents: 'Aufträge',
  engagement: 'Auftrag',
  released: 'Freigegeben',
  candidates: 'Kandidat:innen',
  overview: 'Überblick',
  comparison: 'Vergleich',
  individual: 'Einzelberichte',
  competency: 'Kompetenz',
  mean: 'Mittel',
  lowest: 'Niedrigster',
  highest: 'Höchster',
  observed: 'Beobachtet',
};

export const TEXTS = { en, de };
export type ShopTexts = typeof en;
