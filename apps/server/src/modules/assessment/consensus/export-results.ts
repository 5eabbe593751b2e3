import type { Language } from '@postern/contract/common';
import { planFailures } from '@postern/contract/plan';
import { planIn } from '@postern/contract/plan-language';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { spreadsheetDownload } from '../../../platform/files/write-spreadsheet.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readPlan } from '../plan/read-plan.ts';
import { readOriginals } from '../ratings/read-originals.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';
import { ratingsTable, resultsTable, scaleTable } from './export-tables.ts';
import { EXPORT_TEXTS } from './export-texts.ts';
import { readAgreedResults } from './read-agreed-results.ts';

export async function exportResults(
  scope: Scope,
  engagementId: string,
  language?: Language,
): Promise<Download> {
  const plan = await readPlan(scope, engagementId);
  if (!plan) throw new Refusal(planFailures.no_plan);
  const engagement = await scope.db.engagement.findUniqueOrThrow({
    where: { id: engagementId },
    include: { candidates: { orderBy: { id: 'asc' } } },
  });
  const subject = { engagementId, candidateId: null };
  const data = {
    plan: planIn(plan, language ?? engagement.language),
    candidates: engagement.candidates,
    hidden: await stillToRate(scope, subject),
    agreed: await readAgreedResults(
      scope,
      engagementId,
      engagement.candidates.map(({ id }) => id),
    ),
    verdicts: await scope.db.consensus.findMany({
      where: { engagementId },
      select: { candidateId: true, recommendation: true, companySummary: true },
    }),
    originals: await readOriginals(scope, subject),
  };
  const texts = EXPORT_TEXTS[language ?? engagement.language];
  const tables = [resultsTable, ratingsTable, scaleTable].map((table) => table(data, texts));
  await recordAudit(scope, 'engagement.results_exported', engagementId);
  return spreadsheetDownload(`${texts.results} ${engagement.title}`, tables);
}
