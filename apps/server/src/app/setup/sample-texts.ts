import type { Language } from '@postern/contract/common';

export interface SampleTexts {
  workspace: string;
  engagement: string;
  company: string;
  report: string;
  madeUp: string;
  sections: [heading: string, body: string][];
  sharedNote: string;
  internalNote: string;
}

export const SAMPLE_CANDIDATES = [
  { name: 'Amira Haddad', email: 'amira.haddad@example.com' },
  { name: 'Jonas Weiß', email: 'jonas.weiss@example.com' },
  { name: 'Priya Raman', email: 'priya.raman@example.com' },
  { name: 'Tomás Oliveira', email: 'tomas.oliveira@example.com' },
  { name: 'Mei Lindqvist', email: 'mei.lindqvist@example.com' },
  { name: 'Kwame Boateng', email: 'kwame.boateng@example.com' },
  { name: 'Zofia Nowak', email: 'zofia.nowak@example.com' },
  { name: 'Emre Şahin', email: 'emre.sahin@example.com' },
];

export const SAMPLE_TEXTS: Record<Language, SampleTexts> = {
  en: {
    workspace: 'Sample (made-up data)',
    engagement: 'Head of Logistics',
    company: 'Example Freight Ltd',
    report: 'Feedback',
    madeUp: 'A made-up sample. This person does not exist.',
    sections: [
      ['Strengths', 'You sorted the case study quickly and explained your priorities in plain words.'],
      ['Room to grow', 'In the role play you proposed a solution before asking what your colleague needed.'],
    ],
    sharedNote: 'Thank you for your time. We are glad to talk the results through with you.',
    internalNote: 'Second interview to be arranged. Only staff see this note.',
  },
  de: {
    workspace: 'Beispiel (erfundene Daten)',
    engagement: 'Leitung Logistik',
    company: 'Beispiel Fracht GmbH',
    report: 'Rückmeldung',
    madeUp: 'Ein erfundenes Beispiel. Diese Person gibt es nicht.',
    sections: [
      ['Stärken', 'Sie haben die Fallstudie rasch geordnet und Ihre Prioritäten verständlich erklärt.'],
      [
        'Entwicklungsfelder',
        'Im Rollenspiel schlugen Sie eine Lösung vor, ehe Sie nach dem Anliegen fragten.',
      ],
    ],
    sharedNote: 'Vielen Dank für Ihre Zeit. Wir besprechen die Ergebnisse gern mit Ihnen.',
    internalNote: 'Zweitgespräch vereinbaren. Diese Notiz sieht nur das Team.',
  },
};
