import { createHash } from 'node:crypto';
import {
  type ImportCandidatesInput,
  type ImportResult,
  type ImportRow,
  importFailures,
} from '@postern/contract/import';
import type { Candidate } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { changeCandidates } from '../candidates/update-candidate.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';
import { matchRows } from './match-rows.ts';
import { readList } from './read-list.ts';
import { settleRows } from './settle-rows.ts';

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
    .flatMap(({ row, problem: other, externalIdProblem }) => {
      const problem = other ?? externalIdProblem;
      return problem ? { row, problem } : [];
    })
    .slice(0, MAX_ERRORS_NAMED);
  if (errors.length === 0) return;
  const failure = importFailures.import_has_errors;
  const named = errors.map(({ row, problem }) => `Row ${row}: ${problem.replace('_', ' ')}.`);
  throw new Refusal({ ...failure, message: [failure.message, ...named].join(' ') }, { errors });
}

/** Answers with the ids of the new candidates, by row. */
async function store(
  scope: Scope,
  engagementId: string,
  rows: ImportRow[],
  known: Candidate[],
): Promise<Map<number, string | undefined>> {
  const { db, workspaceId } = scope;
  const added = rows.filter(({ status }) => status === 'new');
  const created = await db.candidate.createManyAndReturn({
    select: { id: true },
    data: added.map(({ name, email, language, position, department, externalId }) => ({
      workspaceId,
      engagementId,
      name,
      email,
      language,
      position,
      department,
      externalId,
    })),
  });
  const byId = new Map(known.map((candidate) => [candidate.id, candidate]));
  const edits = rows.flatMap((row) => {
    const before = row.status === 'updated' && row.before && byId.get(row.before.id);
    const changes = Object.fromEntries(row.changes?.map((field) => [field, row[field]]) ?? []);
    return before ? { before, changes } : [];
  });
  await changeCandidates(scope, edits);
  await recordAudit(scope, 'engagement.candidates_imported', engagementId, tally(rows));
  return new Map(added.map(({ row }, at) => [row, created[at]?.id]));
}

function withIds(rows: ImportRow[], newIds: Map<number, string | undefined> = new Map()): ImportRow[] {
  const byNumber = new Map(rows.map((row) => [row.row, row]));
  const idOf = (row: ImportRow | undefined): string | undefined =>
    row && (row.repeats ? idOf(byNumber.get(row.repeats)) : (row.candidateId ?? newIds.get(row.row)));
  return rows.map((row) => ({ ...row, candidateId: idOf(row) }));
}

function isAsShown(input: ImportCandidatesInput, rows: ImportRow[], previewKey: string): boolean {
  const isFollowed = rows.every(({ row, decision }) => decision || !input.decisions?.[row]);
  return input.previewKey === undefined ? isFollowed : input.previewKey === previewKey;
}

export async function importCandidates(scope: Scope, input: ImportCandidatesInput): Promise<ImportResult> {
  const { engagementId, dryRun } = input;
  const list = await readList(input.fileName, Buffer.from(input.base64, 'base64'), input);
  return scope.transact(async (scope) => {
    // The same file sent twice at once must make no duplicates either.
    if (!dryRun) await lockEngagement(scope, engagementId);
    const known = await scope.db.candidate.findMany({
      where: { engagementId },
      orderBy: { id: 'asc' },
    });
    const rows = settleRows(matchRows(list.rows, known), input.decisions);
    const previewKey = createHash('sha256').update(JSON.stringify(rows)).digest('base64url');
    const result = { ...list, ...tally(rows), previewKey };
    if (dryRun) return { ...result, rows: withIds(rows) };
    if (!isAsShown(input, rows, previewKey)) throw new Refusal(importFailures.import_outdated);
    if (!input.skipErrors) refuseErrors(rows);
    return { ...result, rows: withIds(rows, await store(scope, engagementId, rows, known)) };
  });
}
