// What a report says, in order. Its page and its PDF only give these blocks a shape. Without Zod, for the portal.
import { type Overview, overviewOf, type Profile, profileOf, verdictOf } from './report-scores.ts';
import { CANDIDATE_SECTIONS, COMPANY_PARTS, COMPANY_SECTIONS, type Section } from './report-sections.ts';
import { REPORT_WORDS } from './report-words.ts';
import type { ReportCandidate, ReportSnapshot } from './reports.ts';
import type { RichText } from './rich-text.ts';

export type ReportBlock =
  | { kind: 'heading' | 'subheading'; text: string }
  /** A string is shown as it was typed. */
  | { kind: 'text'; text: string | RichText }
  | { kind: 'verdict' | 'terms'; terms: [term: string, meaning: string][] }
  | { kind: 'signature'; name: string; role: string }
  | Overview
  | Profile;

export interface Outline {
  /** Before and after the company's candidates. A candidate's own report has their results in `opening`. */
  opening: ReportBlock[];
  ending: ReportBlock[];
}

function titled(title: string, text: string | RichText | undefined): ReportBlock[] {
  if (!text?.length) return [];
  return [
    { kind: 'heading', text: title },
    { kind: 'text', text },
  ];
}

function listed(title: string, terms: [string, string][]): ReportBlock[] {
  if (terms.length === 0) return [];
  return [
    { kind: 'heading', text: title },
    { kind: 'terms', terms },
  ];
}

/** What the scale's levels and the competencies mean. */
export function legendOf({ language, scale, competencies }: ReportSnapshot): ReportBlock[] {
  const words = REPORT_WORDS[language];
  const levels = scale.map(({ value, label, description }): [string, string] => [
    `${value}\u2002${label}`,
    description,
  ]);
  const described = competencies.flatMap(({ name, description }): [string, string][] =>
    description ? [[name, description]] : [],
  );
  return [...listed(words.scale, levels.reverse()), ...listed(words.competencies, described)];
}

function commentsOf({ language, competencies }: ReportSnapshot, { results }: ReportCandidate): ReportBlock[] {
  const comments = competencies.flatMap(({ name }, at): ReportBlock[] => {
    const { comment = '', richComment } = results[at] ?? {};
    if (!comment) return [];
    return [
      { kind: 'subheading', text: name },
      { kind: 'text', text: richComment ?? comment },
    ];
  });
  return comments.length > 0 ? [{ kind: 'heading', text: REPORT_WORDS[language].comments }, ...comments] : [];
}

function exercisesOf({ exercises = [] }: ReportCandidate): [string, string][] {
  return exercises.map(({ name, assessors }) => [name, assessors.join(', ')]);
}

function sectionOf(section: Section, report: ReportSnapshot, candidate?: ReportCandidate): ReportBlock[] {
  const words = REPORT_WORDS[report.language];
  if (section === 'overview') {
    const text = report.candidates.length === 1 ? words.overviewOfOne : words.overview;
    return [{ kind: 'heading', text }, overviewOf(report)];
  }
  if (section === 'scale') return legendOf(report);
  if (section === 'introduction' || section === 'method' || section === 'closing') {
    return titled(words[section], report.look?.texts[section]);
  }
  if (section === 'candidates' || !candidate) return [];
  if (section === 'profile') return [{ kind: 'heading', text: words.profile }, profileOf(report, candidate)];
  if (section === 'summary') return titled(words.summary, candidate.richSummary ?? candidate.summary);
  if (section === 'comments') return commentsOf(report, candidate);
  if (section === 'exercises') return listed(words.exercises, exercisesOf(candidate));
  const isOwn = section === 'strengths' && report.audience === 'candidate';
  return titled(isOwn ? words.yourStrengths : words[section], candidate[section]);
}

/** What the company reads under a candidate's name. */
export function chapterOf(report: ReportSnapshot, candidate: ReportCandidate): ReportBlock[] {
  const terms = verdictOf(report, candidate);
  const parts = (report.look?.parts ?? COMPANY_PARTS).flatMap((part) => sectionOf(part, report, candidate));
  return terms.length > 0 ? [{ kind: 'verdict', terms }, ...parts] : parts;
}

export function outlineOf(report: ReportSnapshot): Outline {
  const { audience, look, candidates } = report;
  const forCompany = audience === 'company';
  const sections: readonly Section[] = look?.sections ?? (forCompany ? COMPANY_SECTIONS : CANDIDATE_SECTIONS);
  const blocks = sections.map((section) =>
    sectionOf(section, report, forCompany ? undefined : candidates[0]),
  );
  const lastResult = sections.findLastIndex((section) => !['method', 'scale', 'closing'].includes(section));
  const middle = forCompany ? sections.indexOf('candidates') : lastResult + 1;
  const { name = '', role = '', imageId = null } = look?.signer ?? {};
  const signature: ReportBlock[] = name || role || imageId ? [{ kind: 'signature', name, role }] : [];
  return { opening: blocks.slice(0, middle).flat(), ending: [...blocks.slice(middle).flat(), ...signature] };
}
