import type { Audience, Language } from '@postern/contract/common';
import type { ReportCandidate, ReportSnapshot } from '@postern/contract/reports';
import { fromPlainText } from '@postern/contract/rich-text';
import { totalsOf } from '@postern/contract/totals';

const en = {
  title: 'Head of logistics (made-up example)',
  company: 'Example Freight Ltd',
  levels: ['Not yet shown', 'Developing', 'Meets the role', 'Strong', 'Outstanding'],
  competencies: ['Analysis', 'Communication', 'Leadership', 'Resilience'],
  exercises: ['Case study', 'Role play'],
  summary:
    'A calm and well-ordered day. The case study was sorted quickly, and its priorities were explained in plain words.',
  comment: 'Found the two figures that mattered, and built the proposal on them.',
  strengths: 'Gets to the heart of a problem, and stays courteous under pressure.',
  risks: 'Tends to propose a solution before hearing the other side.',
  nextSteps: 'In your next difficult conversation, ask two questions before you propose anything.',
};

const de: typeof en = {
  title: 'Leitung Logistik (erfundenes Beispiel)',
  company: 'Beispiel Fracht GmbH',
  levels: ['Nicht gezeigt', 'Im Aufbau', 'Erfüllt', 'Stark', 'Herausragend'],
  competencies: ['Analyse', 'Kommunikation', 'Führung', 'Belastbarkeit'],
  exercises: ['Fallstudie', 'Rollenspiel'],
  summary:
    'Ein ruhiger und gut geordneter Tag. Die Fallstudie war rasch sortiert, und die Prioritäten wurden verständlich erklärt.',
  comment: 'Die beiden entscheidenden Zahlen wurden erkannt und trugen den Vorschlag.',
  strengths: 'Erfasst den Kern eines Problems und bleibt unter Druck verbindlich.',
  risks: 'Schlägt oft eine Lösung vor, bevor die Gegenseite gehört ist.',
  nextSteps: 'Stellen Sie im nächsten schwierigen Gespräch zwei Fragen, bevor Sie etwas vorschlagen.',
};

const PEOPLE = [
  { name: 'Amira Haddad', scores: [4.5, 4, 3, 4], recommendation: 'recommended' },
  { name: 'Jonas Weiß', scores: [3, 4, 2.5, 3], recommendation: 'with_reservations' },
] as const;
const TERMS = [4, 3, 3, 3].map((target) => ({ weight: 1, target }));

/** It has something for every section. */
export function madeUpReport(audience: Audience, language: Language): Omit<ReportSnapshot, 'senderName'> {
  const texts = { en, de }[language];
  const forCompany = audience === 'company';
  const candidates = PEOPLE.map(
    ({ name, scores, recommendation }): ReportCandidate => ({
      id: name,
      name,
      summary: texts.summary,
      results: scores.map((score, at) => ({ score, comment: at === 0 ? texts.comment : '' })),
      notes: [],
      strengths: fromPlainText(texts.strengths),
      ...(forCompany
        ? {
            risks: fromPlainText(texts.risks),
            total: totalsOf(TERMS, [...scores]).total ?? undefined,
            recommendation,
            exercises: texts.exercises.map((name) => ({
              name,
              assessors: ['Priya Raman', 'Tomás Oliveira'],
            })),
          }
        : { nextSteps: fromPlainText(texts.nextSteps) }),
    }),
  );
  return {
    format: 1,
    audience,
    language,
    logoId: null,
    engagementTitle: texts.title,
    companyName: texts.company,
    scale: texts.levels.map((label, at) => ({ value: at + 1, label, description: '' })),
    competencies: texts.competencies.map((name, at) => ({
      name,
      description: '',
      ...(forCompany && TERMS[at]),
    })),
    candidates: forCompany ? candidates : candidates.slice(0, 1),
    notes: [],
  };
}
