import type { Language } from '@postern/contract/common';
import { DEFAULT_SCALE } from '@postern/contract/default-scale';
import type { PlanContent } from '@postern/contract/plan';

type Both<Texts> = Record<Language, Texts>;
type Exercise = Both<[name: string, instructions: string]> & Omit<PlanContent['exercises'][number], 'name'>;
type Competency = Both<[name: string, description: string, ...indicators: string[]]> & {
  ratedIn: number[];
  weight: number;
  target: number;
};

const EXERCISES: Exercise[] = [
  {
    en: ['Case study', 'Let them present for ten minutes, then question one of their figures.'],
    de: ['Fallstudie', 'Zehn Minuten vortragen lassen, dann eine der Zahlen hinterfragen.'],
    minutes: 30,
    preparationMinutes: 30,
  },
  {
    en: ['Role play', 'One of you plays a shift leader who resists the new rota. Give way only to a reason.'],
    de: [
      'Rollenspiel',
      'Eine Person spielt die Schichtleitung, die den neuen Plan ablehnt. Nur Gründen nachgeben.',
    ],
    minutes: 30,
    preparationMinutes: 15,
  },
  {
    en: ['Group discussion', 'The group shares out a budget that is too small. Do not step in.'],
    de: ['Gruppendiskussion', 'Die Gruppe verteilt ein zu kleines Budget. Nicht eingreifen.'],
    kind: 'group',
    minutes: 45,
  },
  {
    en: ['Presentation', 'Ten minutes on their first hundred days. Interrupt once with an objection.'],
    de: ['Präsentation', 'Zehn Minuten zu den ersten hundert Tagen. Einmal mit einem Einwand unterbrechen.'],
    minutes: 20,
    preparationMinutes: 20,
  },
  {
    en: ['Interview', 'Ask for situations that happened, and for what they did themselves.'],
    de: ['Interview', 'Nach erlebten Situationen fragen, und nach dem eigenen Anteil daran.'],
    minutes: 45,
  },
];

const COMPETENCIES: Competency[] = [
  {
    en: [
      'Analysis',
      'Sorts unfamiliar material and finds what matters in it.',
      'Checks the figures',
      'Weighs alternatives',
    ],
    de: [
      'Analyse',
      'Ordnet unbekanntes Material und erkennt das Wesentliche.',
      'Prüft die Zahlen',
      'Wägt Alternativen ab',
    ],
    ratedIn: [0, 3, 4],
    weight: 2,
    target: 3.5,
  },
  {
    en: ['Communication', 'Listens, asks, and explains in plain words.', 'Asks open questions', 'Sums up'],
    de: [
      'Kommunikation',
      'Hört zu, fragt nach und erklärt verständlich.',
      'Stellt offene Fragen',
      'Fasst zusammen',
    ],
    ratedIn: [1, 2, 3, 4],
    weight: 1,
    target: 3,
  },
  {
    en: ['Leadership', 'Gives direction and takes people along.', 'States a goal', 'Agrees next steps'],
    de: ['Führung', 'Gibt Richtung und nimmt andere mit.', 'Nennt ein Ziel', 'Vereinbart nächste Schritte'],
    ratedIn: [1, 2, 4],
    weight: 2,
    target: 4,
  },
  {
    en: ['Resilience', 'Stays calm and fair under pressure.', 'Takes an objection calmly'],
    de: ['Belastbarkeit', 'Bleibt unter Druck ruhig und fair.', 'Nimmt einen Einwand ruhig auf'],
    ratedIn: [0, 1, 3],
    weight: 1,
    target: 3,
  },
  {
    en: ['Teamwork', 'Builds on what others bring, and shares the credit.', 'Draws quiet people in'],
    de: ['Zusammenarbeit', 'Greift Beiträge anderer auf und teilt den Erfolg.', 'Bezieht Stille ein'],
    ratedIn: [2, 4],
    weight: 1,
    target: 3,
  },
  {
    en: ['Decisiveness', 'Decides in good time, and stands by it.', 'Commits to one option'],
    de: ['Entschlusskraft', 'Entscheidet rechtzeitig und steht dazu.', 'Legt sich auf eine Option fest'],
    ratedIn: [0, 2],
    weight: 1,
    target: 3.5,
  },
  {
    en: [
      'Customer focus',
      'Judges a plan by what it does for the customer.',
      'Names the effect on customers',
    ],
    de: [
      'Kundensicht',
      'Misst einen Plan an seinem Nutzen für die Kundschaft.',
      'Nennt die Folgen für Kunden',
    ],
    ratedIn: [0, 3],
    weight: 1,
    target: 3,
  },
];

/** Five exercises and seven competencies, written in one language and translated into the other. */
export function samplePlan(language: Language): PlanContent {
  const other = language === 'en' ? 'de' : 'en';
  function inBoth<Texts>(
    textsIn: (language: Language) => Texts,
  ): Texts & { translations: Partial<Both<Texts>> } {
    return { ...textsIn(language), translations: { [other]: textsIn(other) } };
  }
  return {
    step: 0.5,
    scale: DEFAULT_SCALE[language].map((level, at) => inBoth((one) => DEFAULT_SCALE[one][at] ?? level)),
    exercises: EXERCISES.map(({ en, de, ...timing }) => ({
      ...timing,
      ...inBoth((one) => ({ name: { en, de }[one][0], instructions: { en, de }[one][1] })),
    })),
    competencies: COMPETENCIES.map(({ ratedIn, weight, target, ...texts }) => ({
      ratedIn,
      weight,
      target,
      ...inBoth((one) => ({ name: texts[one][0], description: texts[one][1] })),
      indicators: texts.en.slice(2).map((_, at) => inBoth((one) => ({ text: texts[one][at + 2] ?? '' }))),
    })),
  };
}
