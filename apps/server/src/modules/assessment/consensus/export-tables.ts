import type { Recommendation } from '@postern/contract/consensus';
import type { Plan } from '@postern/contract/plan';
import { totalsOf } from '@postern/contract/totals';
import type { CellValue, Table } from '../../../platform/files/write-spreadsheet.ts';
import type { SubmittedRating } from '../ratings/read-originals.ts';
import type { ExportTexts } from './export-texts.ts';
import type { AgreedResult } from './read-agreed-results.ts';

export interface ExportData {
  plan: Plan;
  candidates: { id: string; name: string; email: string | null }[];
  hidden: Set<string>;
  agreed: AgreedResult[];
  verdicts: { candidateId: string; recommendation: Recommendation | null; companySummary: string }[];
  originals: SubmittedRating[];
}

const NAME_WIDTH = 28;
const TEXT_WIDTH = 70;

export function resultsTable(
  { plan, candidates, hidden, agreed, verdicts }: ExportData,
  texts: ExportTexts,
): Table {
  const agreedById = new Map(agreed.map((result) => [result.id, result]));
  function resultCells(candidateId: string): CellValue[] {
    if (hidden.has(candidateId)) return [texts.hidden];
    const result = agreedById.get(candidateId);
    if (!result) return [texts.open];
    const scores = result.results.map(({ score }) => score ?? texts.notObserved);
    const { total, gap } = totalsOf(plan.competencies, scores);
    const { recommendation, companySummary = '' } =
      verdicts.find((row) => row.candidateId === candidateId) ?? {};
    const verdict = [total, gap, recommendation ? texts[recommendation] : null, companySummary];
    return [
      texts.agreed,
      ...scores,
      result.summary,
      ...result.results.map(({ comment }) => comment),
      ...verdict,
    ];
  }
  return {
    name: texts.results,
    columns: [
      ...[texts.candidate, texts.email, texts.status].map((header) => ({ header, width: NAME_WIDTH })),
      ...plan.competencies.map(({ name }) => ({ header: name })),
      { header: texts.summary, width: TEXT_WIDTH },
      ...plan.competencies.map(({ name }) => ({ header: `${texts.comment}: ${name}`, width: TEXT_WIDTH })),
      { header: texts.total },
      { header: texts.gap },
      { header: texts.recommendation, width: NAME_WIDTH },
      { header: texts.companySummary, width: TEXT_WIDTH },
    ],
    rows: candidates.map(({ id, name, email }) => [name, email, ...resultCells(id)]),
  };
}

export function ratingsTable({ plan, candidates, hidden, originals }: ExportData, texts: ExportTexts): Table {
  const names = new Map(
    [...candidates, ...plan.exercises, ...plan.competencies].map(({ id, name }) => [id, name]),
  );
  const headers = [texts.candidate, texts.exercise, texts.competency, texts.assessor];
  return {
    name: texts.ratings,
    columns: [
      ...headers.map((header) => ({ header, width: NAME_WIDTH })),
      { header: texts.score },
      { header: texts.evidence, width: TEXT_WIDTH },
    ],
    rows: originals
      .filter(({ candidateId }) => !hidden.has(candidateId))
      .map(({ candidateId, exerciseId, competencyId, assessorName, score, evidence }) => [
        ...[candidateId, exerciseId, competencyId].map((id) => names.get(id) ?? null),
        assessorName,
        score === 'not_observed' ? texts.notObserved : score,
        evidence,
      ]),
  };
}

export function scaleTable({ plan }: ExportData, texts: ExportTexts): Table {
  return {
    name: texts.scale,
    columns: [
      { header: texts.score },
      { header: texts.level },
      { header: texts.description, width: TEXT_WIDTH },
    ],
    rows: plan.scale.map(({ value, label, description }) => [value, label, description]),
  };
}
