import type { Language } from '@postern/contract/common';

type Described = [name: string, description: string];

interface SampleAssessmentTexts {
  scale: Described[];
  exercises: string[];
  competencies: Described[];
  /** For a low, a middling and a high score. */
  evidence: [string, string, string];
  summaries: string[];
}

export const SAMPLE_ASSESSMENT_TEXTS: Record<Language, SampleAssessmentTexts> = {
  en: {
    scale: [
      ['Well below', 'Shows hardly any of what the role requires.'],
      ['Below', 'Shows part of what the role requires, with clear gaps.'],
      ['Meets', 'Shows what the role requires.'],
      ['Above', 'Often shows more than the role requires.'],
      ['Well above', 'Shows more than the role requires throughout.'],
    ],
    exercises: ['Case study', 'Role play', 'Interview'],
    competencies: [
      ['Analysis', 'Sorts unfamiliar material and finds what matters in it.'],
      ['Communication', 'Listens, asks, and explains in plain words.'],
      ['Leadership', 'Gives direction and takes people along.'],
      ['Resilience', 'Stays calm and fair under pressure.'],
    ],
    evidence: [
      'Lost the thread at the first objection, and needed two prompts to go on.',
      'Covered the main points, but gave examples only when asked.',
      'Named the core problem early, checked it with a question, and proposed next steps.',
    ],
    summaries: [
      'Amira Haddad ordered the case quickly and explained her priorities plainly. She leads by asking first. A made-up result.',
      'Jonas Weiß stayed calm throughout and won people over. In the case study he decided before weighing the figures. A made-up result.',
    ],
  },
  de: {
    scale: [
      ['Weit darunter', 'Zeigt kaum etwas von dem, was die Rolle verlangt.'],
      ['Darunter', 'Zeigt einen Teil dessen, was die Rolle verlangt, mit deutlichen Lücken.'],
      ['Erfüllt', 'Zeigt, was die Rolle verlangt.'],
      ['Darüber', 'Zeigt oft mehr, als die Rolle verlangt.'],
      ['Weit darüber', 'Zeigt durchgehend mehr, als die Rolle verlangt.'],
    ],
    exercises: ['Fallstudie', 'Rollenspiel', 'Interview'],
    competencies: [
      ['Analyse', 'Ordnet unbekanntes Material und erkennt das Wesentliche.'],
      ['Kommunikation', 'Hört zu, fragt nach und erklärt verständlich.'],
      ['Führung', 'Gibt Richtung und nimmt andere mit.'],
      ['Belastbarkeit', 'Bleibt unter Druck ruhig und fair.'],
    ],
    evidence: [
      'Verlor beim ersten Einwand den Faden und brauchte zwei Anstöße.',
      'Nannte die Hauptpunkte, Beispiele aber erst auf Nachfrage.',
      'Benannte früh das Kernproblem, prüfte es mit einer Frage und schlug nächste Schritte vor.',
    ],
    summaries: [
      'Amira Haddad ordnete den Fall rasch und erklärte ihre Prioritäten klar. Sie führt, indem sie zuerst fragt. Ein erfundenes Ergebnis.',
      'Jonas Weiß blieb durchweg ruhig und gewann andere für sich. In der Fallstudie entschied er, ehe er die Zahlen abwog. Ein erfundenes Ergebnis.',
    ],
  },
};
