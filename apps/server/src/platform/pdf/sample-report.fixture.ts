import type { ReportSnapshot } from '@postern/contract/reports';

export const NAMES = [
  'Łukasz Şahin',
  'Дмитрий',
  '山田太郎',
  'Γιώργος Παππάς',
  '김민준',
  'Nguyễn Thị Hương',
  'さくら 髙橋',
];
export const OTHER_SCRIPTS = [
  ...['محمد علي', 'שרה כהן', 'प्रिया शर्मा', 'สมชาย', 'অমিত', 'கார்த்திக்', 'లక్ష్మి', 'ಕಾವ್ಯ', 'അനു', 'ਹਰਪ੍ਰੀਤ'],
  ...['કિરણ', 'නිමල්', 'សុខា', 'ສົມພອນ', 'အောင်', 'ሰላም', 'Արամ', 'ნინო'],
];
const COMPETENCIES = ['Analysis', 'Communication', 'Leading others', 'Deciding under pressure', 'Teamwork'];
const LEVELS = ['Not yet shown', 'Developing', 'Meets the role', 'Strong', 'Outstanding'];
export const PROSE =
  'She structured the case early, named the two risks that mattered and let the others finish before she decided. ';

/** A made-up report. */
export function sampleReport(count: number, overrides: Partial<ReportSnapshot> = {}): ReportSnapshot {
  const competencies =
    overrides.competencies ??
    COMPETENCIES.map((name) => ({
      name,
      description: `How ${name.toLowerCase()} showed across the exercises.`,
    }));
  return {
    format: 1,
    audience: 'company',
    language: 'en',
    senderName: 'Example Assessments',
    logoId: null,
    engagementTitle: 'Team lead selection, spring',
    companyName: 'Example Logistics Ltd',
    scale: LEVELS.map((label, index) => ({
      value: index + 1,
      label,
      description: `Behaviour at level ${index + 1}.`,
    })),
    competencies,
    candidates: Array.from({ length: count }, (_, person) => ({
      id: `candidate-${person}`,
      name: NAMES[person] ?? `Candidate ${person + 1}`,
      summary: `${PROSE.repeat(3)}\n\n${PROSE}`,
      results: competencies.map((_, index) => ({
        score: (person + index) % 9 === 4 ? null : 1 + ((person * 5 + index * 7 + 6) % 9) / 2,
        comment: index === 1 ? PROSE : '',
      })),
      notes: [],
    })),
    notes: [],
    ...overrides,
  };
}
