import type { Audience } from '@postern/contract/common';
import type { ReportLook } from '@postern/contract/look';
import type { Plan } from '@postern/contract/plan';
import type { Section } from '@postern/contract/report-sections';
import type { ReportCandidate } from '@postern/contract/reports';
import { type RichText, toPlainText } from '@postern/contract/rich-text';
import { totalsOf } from '@postern/contract/totals';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { type AgreedResult, readForCompany, readResultTexts } from '../../assessment/index.ts';

/** What all of one audience's reports in one language share. */
export interface Setting {
  engagementId: string;
  audience: Audience;
  plan: Plan;
  look: ReportLook;
}

const NOTES = defineQuery<'engagementId' | 'candidateId' | 'audience', { id: string; text: string }>(
  'notes-for-report',
  ['engagementId', 'candidateId', 'audience'],
  `SELECT id, body AS text FROM "Note"
   WHERE "workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId" AND "candidateId" = asked."candidateId"
     AND CASE asked.audience WHEN 'company' THEN "sharedWithCompany" ELSE "sharedWithCandidate" END
   ORDER BY id`,
);

function ifFormatted(text: RichText = []): RichText | undefined {
  const isPlain = text.every(
    (part) => part.type === 'paragraph' && part.spans.every(({ bold, italic }) => !bold && !italic),
  );
  return isPlain ? undefined : text;
}

async function verdictOn(
  scope: Scope,
  { id, results }: AgreedResult,
  { plan, look }: Setting,
): Promise<Partial<ReportCandidate>> {
  const { recommendation, observers } = await readForCompany(scope, id);
  const exercises = plan.exercises.flatMap(({ id, name }) => {
    const assessors = observers.filter(({ exerciseId }) => exerciseId === id).map(({ name }) => name);
    return assessors.length > 0 ? { name, assessors } : [];
  });
  const scores = results.map(({ score }) => score);
  return {
    total: totalsOf(plan.competencies, scores).total ?? undefined,
    recommendation: recommendation ?? undefined,
    exercises: look.parts.includes('exercises') && exercises.length > 0 ? exercises : undefined,
  };
}

/** What this audience reads about one candidate. A section that the firm leaves out is not in it at all. */
export async function draftEntry(
  scope: Scope,
  result: AgreedResult,
  setting: Setting,
): Promise<ReportCandidate> {
  const { id, name } = result;
  const { engagementId, audience, look } = setting;
  const [texts, notes, verdict] = await Promise.all([
    readResultTexts(scope, id, audience),
    scope.ask(NOTES, { engagementId, candidateId: id, audience }),
    audience === 'company' ? verdictOn(scope, result, setting) : {},
  ]);
  const shows = (section: Section): boolean =>
    look.sections.includes(section) || look.parts.includes(section);
  const shown = (section: 'strengths' | 'risks' | 'nextSteps'): RichText | undefined =>
    shows(section) && texts[section].length > 0 ? texts[section] : undefined;
  const summary =
    texts.companySummary.length > 0
      ? { summary: toPlainText(texts.companySummary), richSummary: ifFormatted(texts.companySummary) }
      : { summary: result.summary, richSummary: ifFormatted(texts.summary) };
  return {
    id,
    name,
    ...(shows('summary') ? summary : { summary: '' }),
    results: result.results.map(({ score, comment }, at) =>
      shows('comments')
        ? { score, comment, richComment: ifFormatted(texts.comments[at]) }
        : { score, comment: '' },
    ),
    notes,
    strengths: shown('strengths'),
    risks: shown('risks'),
    nextSteps: shown('nextSteps'),
    ...verdict,
  };
}
