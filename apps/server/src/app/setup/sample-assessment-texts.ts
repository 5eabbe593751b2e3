import type { Language } from '@postern/contract/common';

interface SampleAssessmentTexts {
  /** Follows a made-up assessor's name, which also shows outside the sample workspace. */
  madeUp: string;
  rooms: string[];
  preparationRoom: string;
  /** For a low, a middling and a high score. */
  evidence: [string, string, string];
  /** For each candidate whose result is agreed. */
  summaries: [both: string, company: string][];
}

export const SAMPLE_ASSESSMENT_TEXTS: Record<Language, SampleAssessmentTexts> = {
  en: {
    madeUp: '(made up)',
    rooms: ['Harbour room', 'Garden room'],
    preparationRoom: 'Library',
    evidence: [
      'Lost the thread at the first objection, and needed two prompts to go on.',
      'Covered the main points, but gave examples only when asked.',
      'Named the core problem early, checked it with a question, and proposed next steps.',
    ],
    summaries: [
      [
        'Amira Haddad ordered the case quickly and explained her priorities plainly. She leads by asking first. A made-up result.',
        'Amira Haddad is ready for the role now, and would gain from a mentor in the first year. A made-up result.',
      ],
      [
        'Jonas Weiß stayed calm throughout and won people over. In the case study he decided before weighing the figures. A made-up result.',
        'Jonas Weiß would lead the team well, if someone strong in analysis stands beside him. A made-up result.',
      ],
      [
        'Priya Raman thinks from the customer’s side and works well with others. She could state her own view sooner. A made-up result.',
        '',
      ],
      [
        'Tomás Oliveira is a sharp analyst. In conversation he explained more than he asked. A made-up result.',
        '',
      ],
      ['Mei Lindqvist gave the group its direction and kept everyone in it. A made-up result.', ''],
    ],
  },
  de: {
    madeUp: '(erfunden)',
    rooms: ['Raum Hafen', 'Raum Garten'],
    preparationRoom: 'Bibliothek',
    evidence: [
      'Verlor beim ersten Einwand den Faden und brauchte zwei Anstöße.',
      'Nannte die Hauptpunkte, Beispiele aber erst auf Nachfrage.',
      'Benannte früh das Kernproblem, prüfte es mit einer Frage und schlug nächste Schritte vor.',
    ],
    summaries: [
      [
        'Amira Haddad ordnete den Fall rasch und erklärte ihre Prioritäten klar. Sie führt, indem sie zuerst fragt. Ein erfundenes Ergebnis.',
        'Amira Haddad kann die Rolle sofort übernehmen. Im ersten Jahr hilft ihr ein Mentoring. Ein erfundenes Ergebnis.',
      ],
      [
        'Jonas Weiß blieb durchweg ruhig und gewann andere für sich. In der Fallstudie entschied er, ehe er die Zahlen abwog. Ein erfundenes Ergebnis.',
        'Jonas Weiß würde das Team gut führen, wenn ihm jemand mit analytischer Stärke zur Seite steht. Ein erfundenes Ergebnis.',
      ],
      [
        'Priya Raman denkt von der Kundschaft her und arbeitet gut mit anderen. Ihre eigene Sicht könnte sie früher nennen. Ein erfundenes Ergebnis.',
        '',
      ],
      [
        'Tomás Oliveira analysiert scharf. Im Gespräch erklärte er mehr, als er fragte. Ein erfundenes Ergebnis.',
        '',
      ],
      ['Mei Lindqvist gab der Gruppe die Richtung und hielt alle im Gespräch. Ein erfundenes Ergebnis.', ''],
    ],
  },
};
