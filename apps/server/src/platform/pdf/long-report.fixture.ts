import { DEFAULT_LOOK } from '@postern/contract/look';
import type { ReportCandidate, ReportSnapshot } from '@postern/contract/reports';
import type { RichText } from '@postern/contract/rich-text';
import { totalsOf } from '@postern/contract/totals';
import { sampleReport } from './sample-report.fixture.ts';

const FIRST = ['Maximiliane-Friederike', 'Hans-Joachim', 'Annemarie Charlotte', 'Karl-Theodor', 'Ute'];
const LAST = ['von Schönburg-Waldenburg', 'Müller-Lüdenscheidt', 'Oberhuber', 'Schwarzenberger-Großkreutz'];
const COMPETENCIES = [
  'Analytisches Denkvermögen',
  'Kommunikations- und Überzeugungsfähigkeit',
  'Mitarbeiterführung',
  'Entscheidungsfreudigkeit unter Zeitdruck',
  'Veränderungsbereitschaft',
  'Unternehmerisches Verantwortungsbewusstsein',
];
const LEVELS = ['Nicht gezeigt', 'Entwicklungsbedarf', 'Anforderungsgerecht', 'Stark', 'Herausragend'];
const EXERCISES = ['Fallstudie Unternehmensübernahme', 'Mitarbeitergespräch', 'Gruppendiskussion'];
const ASSESSORS = ['Dr. Wilhelmine Beispiel-Mustermann', 'Jörg Probe'];
const SENTENCES = [
  'In der Fallstudie wurden die betriebswirtschaftlichen Zusammenhänge früh erkannt und nachvollziehbar geordnet.',
  'Die Entscheidungsvorlage berücksichtigte Wirtschaftlichkeitsüberlegungen ebenso wie Mitarbeiterinteressen.',
  'Unter Zeitdruck blieb die Gesprächsführung ruhig, verbindlich und auf das Ergebnis gerichtet.',
  'Widerspruch wurde aufgenommen, aber nicht immer zu einer gemeinsamen Lösung weitergeführt.',
];

function prose(count: number, from: number): string {
  return Array.from({ length: count }, (_, at) => SENTENCES[(from + at) % SENTENCES.length]).join(' ');
}

function points(count: number, from: number): RichText {
  const items = Array.from({ length: count }, (_, at) => ({
    spans: [
      { text: `${COMPETENCIES[(from + at) % 6]}: `, bold: true as const },
      { text: prose(1, from + at) },
    ],
  }));
  return [{ type: 'list', ordered: false, items }];
}

/** A made-up German report with long names, and texts whose length differs from one candidate to the next. */
export function longReport(count: number, audience: ReportSnapshot['audience'] = 'company'): ReportSnapshot {
  const forCompany = audience === 'company';
  const terms = COMPETENCIES.map((_, at) => ({ weight: at % 3 ? 1 : 2, target: 3 + (at % 3) / 2 }));
  const candidates = Array.from({ length: count }, (_, person): ReportCandidate => {
    const scores = terms.map((_, at) =>
      (person + at) % 11 === 4 ? null : 2 + ((person * 5 + at * 3 + 4) % 7) / 2,
    );
    const recommendation = (['recommended', 'with_reservations', 'not_recommended'] as const)[person % 3];
    return {
      id: `candidate-${person}`,
      name: `${FIRST[person % 5]} ${LAST[person % 4]}`,
      summary: `${prose(3 + (person % 7), person)}\n\n${prose(1 + (person % 4), person + 2)}`,
      results: scores.map((score, at) => ({ score, comment: (person + at) % 3 ? '' : prose(2, at) })),
      notes: [],
      strengths: points(2 + (person % 3), person),
      ...(forCompany
        ? {
            risks: points(1 + (person % 2), person + 3),
            total: totalsOf(terms, scores).total ?? undefined,
            recommendation,
            exercises: EXERCISES.map((name) => ({ name, assessors: ASSESSORS })),
          }
        : { nextSteps: points(3, person + 3) }),
    };
  });
  const { introduction, method, closing } = DEFAULT_LOOK[`${audience}Texts`];
  return sampleReport(0, {
    audience,
    language: 'de',
    senderName: 'Beispiel & Partner Personalberatungsgesellschaft',
    engagementTitle: 'Auswahlverfahren Bereichsleitung Unternehmensentwicklung',
    companyName: 'Musterwerke Schifffahrtsausrüstungen GmbH & Co. KG',
    scale: LEVELS.map((label, at) => ({ value: at + 1, label, description: prose(1, at) })),
    competencies: COMPETENCIES.map((name, at) => ({
      name,
      description: prose(1, at),
      ...(forCompany && terms[at]),
    })),
    candidates,
    look: {
      colour: '#7a1f3d',
      typeface: 'mixed',
      cover: 'colour',
      footer: 'Beispiel & Partner · Musterstraße 1 · 12345 Musterstadt',
      signer: {
        name: 'Dr. Wilhelmine Beispiel-Mustermann',
        role: 'Geschäftsführende Partnerin',
        imageId: null,
      },
      sections: DEFAULT_LOOK[`${audience}Sections`],
      parts: forCompany ? DEFAULT_LOOK.companyParts : [],
      texts: { introduction: introduction.de, method: method.de, closing: closing.de },
    },
  });
}
