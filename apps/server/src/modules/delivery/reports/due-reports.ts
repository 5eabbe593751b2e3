import type { DueReports } from '@postern/contract/reports';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery, defineStatement } from '../../../platform/db/shared-query.ts';
import { createMemory } from '../../../platform/memory.ts';
import { keepReleasable } from '../approvals/gate.ts';
import { inBatches } from './batches.ts';
import { draftReport, draftReports } from './draft-reports.ts';
import { CANDIDATE_STANDINGS, findStanding, type Standing } from './standings.ts';
import { targetIdOf } from './versions.ts';

/** Of an engagement's candidates. Withdrawn reports are not due. */
export interface DueCounts {
  agreedCount: number;
  dueCount: number;
  /** Those of the due ones that would replace a version. */
  correctionCount: number;
  /** Those of the due ones that a job is about to freeze. */
  queuedCount: number;
}

const COUNTS = defineQuery<'engagementId', DueCounts & { unchecked: Standing[] | null }>(
  'due-counts',
  ['engagementId'],
  `SELECT count(*)::int AS "agreedCount",
     count(*) FILTER (WHERE "isDue" AND NOT "isWithdrawn")::int AS "dueCount",
     count(*) FILTER (WHERE "isDue" AND "reportId" IS NOT NULL)::int AS "correctionCount",
     count(*) FILTER (WHERE "isDue" AND NOT "isWithdrawn" AND "isQueued")::int AS "queuedCount",
     json_agg(standing) FILTER (WHERE "isUnchecked") AS unchecked
   FROM (${CANDIDATE_STANDINGS}) standing`,
);

const DUE = defineQuery<'engagementId', Standing>(
  'due-reports',
  ['engagementId'],
  `SELECT * FROM (${CANDIDATE_STANDINGS}) standing WHERE "isDue" AND NOT "isWithdrawn" ORDER BY "targetId"`,
);

// A row that is being changed stays unchecked, so that a query never waits for a release or an erasure.
const NOTE_DRAFT = defineStatement<'reportId' | 'basis' | 'fingerprint', object>(
  'note-draft',
  ['reportId', 'basis', 'fingerprint'],
  `UPDATE "Report" r SET "draftBasis" = asked.basis, "draftFingerprint" = asked.fingerprint
   FROM asked, LATERAL (SELECT id, "workspaceId" FROM "Report" WHERE id = asked."reportId" FOR NO KEY UPDATE SKIP LOCKED) free
   WHERE r.id = free.id AND free."workspaceId" = asked."workspaceId" RETURNING asked.position`,
);

const recallFingerprint = createMemory<string | null>(1000);

/** The company's draft holds every candidate, so it is made once for each basis. */
export function companyFingerprint(scope: Scope, { targetId, basis }: Standing): Promise<string | null> {
  return recallFingerprint(
    targetId,
    basis,
    async () =>
      (await draftReport(scope, { engagementId: targetId, candidateId: null }))?.fingerprint ?? null,
  );
}

/** Drafts only these reports, and notes the outcome beside their versions. */
function compareWithDrafts(scope: Scope, engagementId: string, unchecked: Standing[]): Promise<unknown> {
  return inBatches(unchecked, async (batch) => {
    const drafts = await draftReports(scope, engagementId, batch);
    const fingerprints = new Map(drafts.map((draft) => [targetIdOf(draft), draft.fingerprint]));
    await Promise.all(
      batch.map(({ targetId, reportId, basis }) =>
        scope.ask(NOTE_DRAFT, { reportId, basis, fingerprint: fingerprints.get(targetId) ?? null }),
      ),
    );
  });
}

export async function countDueReports(scope: Scope, engagementId: string): Promise<DueCounts> {
  let [counts] = await scope.ask(COUNTS, { engagementId });
  if (counts?.unchecked) {
    await compareWithDrafts(scope, engagementId, counts.unchecked);
    [counts] = await scope.ask(COUNTS, { engagementId });
  }
  return counts ?? { agreedCount: 0, dueCount: 0, correctionCount: 0, queuedCount: 0 };
}

/** The company's standing, if its report is due and not withdrawn. */
export async function findDueCompany(scope: Scope, engagementId: string): Promise<Standing | undefined> {
  let standing = await findStanding(scope, engagementId, engagementId);
  if (standing?.isUnchecked) {
    const { reportId, basis } = standing;
    await scope.ask(NOTE_DRAFT, { reportId, basis, fingerprint: await companyFingerprint(scope, standing) });
    standing = await findStanding(scope, engagementId, engagementId);
  }
  return standing?.isDue && !standing.isWithdrawn ? standing : undefined;
}

export async function listDueCandidates(scope: Scope, engagementId: string): Promise<Standing[]> {
  const due = await scope.ask(DUE, { engagementId });
  const unchecked = due.filter(({ isUnchecked }) => isUnchecked);
  if (unchecked.length === 0) return due;
  await compareWithDrafts(scope, engagementId, unchecked);
  return scope.ask(DUE, { engagementId });
}

export async function describeDueReports(scope: Scope, engagementId: string): Promise<DueReports> {
  const due = (await listDueCandidates(scope, engagementId)).filter(({ isQueued }) => !isQueued);
  const dueCompany = await findDueCompany(scope, engagementId);
  const all = dueCompany ? [...due, dueCompany] : due;
  const releasable = await keepReleasable(scope, engagementId, all);
  const candidates = releasable.filter((standing) => standing !== dueCompany);
  const company = releasable.find((standing) => standing === dueCompany);
  const describe = ({ name, reportId }: Standing) => ({ name, isCorrection: reportId !== null });
  return {
    candidates: candidates.map(describe),
    company: company && !company.isQueued ? describe(company) : null,
    confirmation: releasable.map(({ basis }) => basis).join(' '),
    unapprovedCount: all.length - releasable.length,
  };
}
