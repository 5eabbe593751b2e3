import type { ReportCandidate, ReportSnapshot } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { type AgreedResult, listAgreed, readAgreedResults, readPlan } from '../../assessment/index.ts';
import { getWorkspace } from '../../identity/index.ts';
import { inBatches } from './batches.ts';
import type { Frozen } from './snapshot.ts';
import { freeze } from './snapshot.ts';
import { targetIdOf } from './versions.ts';

// Whatever a draft reads must also be part of its basis, in `standings.ts`.

export interface Draft extends Frozen, Subject {}

type Frame = Omit<ReportSnapshot, 'audience' | 'candidates' | 'notes'>;
type Audience = ReportSnapshot['audience'];

const NOTES = defineQuery<'engagementId' | 'candidateId' | 'audience', { id: string; text: string }>(
  'notes-for-report',
  ['engagementId', 'candidateId', 'audience'],
  `SELECT id, body AS text FROM "Note"
   WHERE "workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId" AND "candidateId" = asked."candidateId"
     AND CASE asked.audience WHEN 'company' THEN "sharedWithCompany" ELSE "sharedWithCandidate" END
   ORDER BY id`,
);

async function readFrame(scope: Scope, engagementId: string): Promise<Frame | undefined> {
  const plan = await readPlan(scope, engagementId);
  if (!plan) return undefined;
  const engagement = await scope.db.engagement.findUniqueOrThrow({ where: { id: engagementId } });
  return {
    format: 1,
    language: engagement.language,
    senderName: (await getWorkspace(scope)).name,
    logoId: (await scope.db.logo.findFirst({ select: { id: true } }))?.id ?? null,
    engagementTitle: engagement.title,
    companyName: engagement.companyName,
    scale: plan.scale,
    competencies: plan.competencies,
  };
}

async function readEntries(
  scope: Scope,
  engagementId: string,
  candidateIds: string[],
  audience: Audience,
): Promise<(AgreedResult & ReportCandidate)[]> {
  async function read(ids: string[]): Promise<(AgreedResult & ReportCandidate)[]> {
    const results = await readAgreedResults(scope, engagementId, ids);
    return Promise.all(
      results.map(async (result) => ({
        ...result,
        notes: await scope.ask(NOTES, { engagementId, candidateId: result.id, audience }),
      })),
    );
  }
  const batches = await inBatches(candidateIds, (ids) => scope.inTurn(() => read(ids)));
  return batches.flat();
}

async function draftForCompany(scope: Scope, engagementId: string, frame: Frame): Promise<Draft[]> {
  const ids = (await listAgreed(scope, engagementId)).map(({ id }) => id);
  const candidates = await readEntries(scope, engagementId, ids, 'company');
  if (candidates.length === 0) return [];
  const { compare } = new Intl.Collator(frame.language, { numeric: true });
  candidates.sort((a, b) => compare(a.name, b.name));
  const shared = await scope.db.note.findMany({
    where: { engagementId, candidateId: null, sharedWithCompany: true },
    orderBy: { id: 'asc' },
  });
  const notes = shared.map(({ id, body }) => ({ id, text: body }));
  return [
    { engagementId, candidateId: null, ...freeze({ ...frame, audience: 'company', candidates, notes }) },
  ];
}

/**
 * What a release would freeze now for these targets: candidates or, by the engagement's id, its company.
 * Whoever has no agreed results has no draft, and no part in the company's.
 */
export async function draftReports(
  scope: Scope,
  engagementId: string,
  targets: { targetId: string }[],
): Promise<Draft[]> {
  const frame = targets.length > 0 && (await readFrame(scope, engagementId));
  if (!frame) return [];
  const candidateIds = targets.map(({ targetId }) => targetId).filter((id) => id !== engagementId);
  const drafts = (await readEntries(scope, engagementId, candidateIds, 'candidate')).map((entry): Draft => {
    const language = entry.language ?? frame.language;
    const frozen = freeze({ ...frame, audience: 'candidate', language, candidates: [entry], notes: [] });
    return { engagementId, candidateId: entry.id, ...frozen };
  });
  const withCompany = candidateIds.length < targets.length;
  return withCompany ? [...drafts, ...(await draftForCompany(scope, engagementId, frame))] : drafts;
}

export async function draftReport(scope: Scope, reader: Subject): Promise<Draft | undefined> {
  return (await draftReports(scope, reader.engagementId, [{ targetId: targetIdOf(reader) }]))[0];
}
