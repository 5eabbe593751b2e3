import {
  type ImportCandidatesInput,
  type ImportResult,
  type ImportRow,
  importFailures,
} from '@postern/contract/import';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';
import type { MatchedRow } from './match-rows.ts';
import { matchRows } from './match-rows.ts';
import { readList } from './read-list.ts';

const MAX_ERRORS_NAMED = 20;

function tally(rows: ImportRow[]): Pick<ImportResult, 'created' | 'updated' | 'skipped' | 'errors'> {
  const count = (wanted: ImportRow['status']): number =>
    rows.filter(({ status }) => status === wanted).length;
  return {
    created: count('new'),
    updated: count('updated'),
    skipped: count('existing') + count('repeated'),
    errors: count('error'),
  };
}

function refuseErrors(rows: ImportRow[]): void {
  const errors = rows
    .flatMap(({ row, problem }) => (problem ? { row, problem } : []))
    .slice(0, MAX_ERRORS_NAMED);
  if (errors.length === 0) return;
  const failure = importFailures.import_has_errors;
  const named = errors.map(({ row, problem }) => `Row ${row}: ${problem.replace('_', ' ')}.`);
  throw new Refusal({ ...failure, message: [failure.message, ...named].join(' ') }, { errors });
}

async function store(scope: Scope, engagementId: string, rows: MatchedRow[]): Promise<void> {
  const { db, workspaceId } = scope;
  await db.candidate.createMany({
    data: rows
      .filter(({ status }) => status === 'new')
      .map(({ name, email, language }) => ({ workspaceId, engagementId, name, email, language })),
  });
  for (const { candidateId, email } of rows) {
    if (candidateId) await db.candidate.updateMany({ where: { id: candidateId }, data: { email } });
  }
  await recordAudit(scope, 'engagement.candidates_imported', engagementId, tally(rows));
}

export async function importCandidates(scope: Scope, input: ImportCandidatesInput): Promise<ImportResult> {
  const { engagementId, dryRun } = input;
  const list = await readList(input.fileName, Buffer.from(input.base64, 'base64'));
  return scope.transact(async (scope) => {
    // The same file sent twice at once must make no duplicates either.
    if (!dryRun) await lockEngagement(scope, engagementId);
    const rows = matchRows(list.rows, await scope.db.candidate.findMany({ where: { engagementId } }));
    if (!dryRun && !input.skipErrors) refuseErrors(rows);
    if (!dryRun) await store(scope, engagementId, rows);
    return { ...list, ...tally(rows), rows };
  });
}
