// A report's figures, worded for display. Without Zod, so that the portal can use it.
import type { Language } from './common.ts';
import { scalePosition } from './report-scale.ts';
import { REPORT_WORDS } from './report-words.ts';
import type { ReportCandidate, ReportSnapshot } from './reports.ts';
import { totalsOf } from './totals.ts';

export interface OverviewRow {
  /** Null in the rows of targets and weights. */
  candidateId: string | null;
  name: string;
  /** A `text` of null is "not observed". `shade` runs from 0 to 1. */
  cells: { text: string | null; shade: number }[];
  total: string;
  recommendation: string;
}

export interface Overview {
  kind: 'overview';
  /** A column without a label is left out. */
  labels: { name: string; total: string | null; recommendation: string | null };
  competencies: string[];
  rows: OverviewRow[];
  key: string[];
}

/** Positions run from 0 to 1. */
export interface Profile {
  kind: 'profile';
  labels: { name: string; score: string; target: string | null };
  levels: { text: string; position: number }[];
  rows: {
    name: string;
    /** The level's name, or "not observed". */
    level: string;
    score: { text: string; position: number; description: string } | null;
    target: { text: string; position: number } | null;
  }[];
}

const formats = new Map<string, Intl.NumberFormat>();

export function figure(value: number, language: Language, minimumFractionDigits = 0): string {
  const name = language + minimumFractionDigits;
  const options = { minimumFractionDigits, maximumFractionDigits: 2 };
  const format = formats.get(name) ?? new Intl.NumberFormat(REPORT_WORDS[language].locale, options);
  formats.set(name, format);
  return format.format(value);
}

function weighed({ competencies }: ReportSnapshot): { weight: number; target: number | null }[] {
  return competencies.map(({ weight = 1, target = null }) => ({ weight, target }));
}

/** Total, target and recommendation, as far as the report has them. */
export function verdictOf(report: ReportSnapshot, candidate: ReportCandidate): [string, string][] {
  const { language } = report;
  const words = REPORT_WORDS[language];
  const { total, recommendation, results } = candidate;
  const scores = results.map(({ score }) => score);
  const { target } = totalsOf(weighed(report), scores);
  const facts: [string, string][] = [];
  if (total !== undefined) facts.push([words.total, figure(total, language, 2)]);
  // Without a score a competency's target does not count, so this figure differs from the overview's.
  const isPartial = report.competencies.some((one, at) => one.target !== undefined && scores[at] === null);
  if (target !== null)
    facts.push([isPartial ? words.observedTarget : words.target, figure(target, language, 2)]);
  if (recommendation) facts.push([words.recommendation, words[recommendation]]);
  return facts;
}

function requirementRows(report: ReportSnapshot): OverviewRow[] {
  const { language } = report;
  const words = REPORT_WORDS[language];
  const terms = weighed(report);
  const row = (name: string, values: (number | null)[], total: number | null): OverviewRow => ({
    candidateId: null,
    name,
    cells: values.map((value) => ({ text: value === null ? '' : figure(value, language), shade: 0 })),
    total: total === null ? '' : figure(total, language, 2),
    recommendation: '',
  });
  const targets = terms.map(({ target }) => target);
  const weights = terms.map(({ weight }) => weight);
  const { total } = totalsOf(terms, targets);
  return [
    ...(new Set(weights).size > 1 ? [row(words.weight, weights, null)] : []),
    ...(total === null ? [] : [row(words.target, targets, total)]),
  ];
}

/** The highest total comes first. */
export function overviewOf(report: ReportSnapshot): Overview {
  const { language, scale, competencies, candidates } = report;
  const words = REPORT_WORDS[language];
  const hasTargets = competencies.some(({ target }) => target !== undefined);
  const hasTotals = candidates.some(({ total }) => total !== undefined);
  function shadeOf(score: number | null, target: number | undefined): number {
    if (score === null) return 0;
    if (!hasTargets) return scalePosition(scale, score) ** 1.5;
    return target !== undefined && score >= target ? 0.6 : 0;
  }
  const rows = [...candidates]
    .sort((a, b) => (b.total ?? 0) - (a.total ?? 0))
    .map(({ id, name, results, total, recommendation }) => ({
      candidateId: id,
      name,
      cells: competencies.map(({ target }, at) => {
        const score = results[at]?.score ?? null;
        return { text: score === null ? null : figure(score, language), shade: shadeOf(score, target) };
      }),
      total: total === undefined ? '' : figure(total, language, 2),
      recommendation: recommendation ? words[recommendation] : '',
    }));
  const hasGaps = rows.some(({ cells }) => cells.some(({ text }) => text === null));
  return {
    kind: 'overview',
    labels: {
      name: words.candidate,
      total: hasTotals ? words.total : null,
      recommendation: rows.some(({ recommendation }) => recommendation) ? words.recommendation : null,
    },
    competencies: competencies.map(({ name }) => name),
    rows: [...requirementRows(report), ...rows],
    key: [
      ...[scale[0], scale.at(-1)].flatMap((level) => (level ? `${level.value} = ${level.label}` : [])),
      ...(hasGaps ? [`– ${words.notObserved}`] : []),
      ...(hasTargets ? [words.meetsTarget] : []),
      ...(hasTotals ? [words.totalIs] : []),
    ],
  };
}

export function profileOf(report: ReportSnapshot, { results }: ReportCandidate): Profile {
  const { language, scale, competencies } = report;
  const words = REPORT_WORDS[language];
  const mark = (value: number) => ({ text: figure(value, language), position: scalePosition(scale, value) });
  const levels = scale.map(({ value }) => mark(value));
  const describe = (text: string): string =>
    words.onScale(text, levels[0]?.text ?? '', levels.at(-1)?.text ?? '');
  const rows = competencies.map(({ name, target }, at) => {
    const score = results[at]?.score ?? null;
    return {
      name,
      level: score === null ? words.notObserved : (scale.find(({ value }) => value === score)?.label ?? ''),
      score: score === null ? null : { ...mark(score), description: describe(mark(score).text) },
      target: target === undefined ? null : mark(target),
    };
  });
  const target = rows.some((row) => row.target) ? words.target : null;
  return { kind: 'profile', labels: { name: words.competency, score: words.score, target }, levels, rows };
}
