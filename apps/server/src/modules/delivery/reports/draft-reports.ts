import type { Audience, Language } from '@postern/contract/common';
import type { Plan } from '@postern/contract/plan';
import { planIn } from '@postern/contract/plan-language';
import type { ReportSnapshot } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { type AgreedResult, listAgreed, readAgreedResults, readPlan } from '../../assessment/index.ts';
import { getWorkspace } from '../../identity/index.ts';
import { type Choices, lookFor, readChoices } from '../look/read-look.ts';
import { inBatches } from './batches.ts';
import { draftEntry, type Setting } from './draft-entry.ts';
import { freezeDraft } from './earlier-form.ts';
import type { Frozen } from './snapshot.ts';
import { targetIdOf } from './versions.ts';

// Whatever a draft reads must also be part of its basis, in `standings.ts`.

export interface Draft extends Frozen, Subject {}

type Frame = Omit<ReportSnapshot, 'candidates' | 'notes'>;

interface Sources {
  engagementId: string;
  language: Language;
  head: Pick<Frame, 'senderName' | 'logoId' | 'engagementTitle' | 'companyName'>;
  plan: Plan;
  choices: Choices;
}

async function readSources(scope: Scope, engagementId: string): Promise<Sources | undefined> {
  const plan = await readPlan(scope, engagementId);
  if (!plan) return undefined;
  const { language, title, companyName } = await scope.db.engagement.findUniqueOrThrow({
    where: { id: engagementId },
  });
  const head = {
    senderName: (await getWorkspace(scope)).name,
    logoId: (await scope.db.logo.findFirst({ select: { id: true } }))?.id ?? null,
    engagementTitle: title,
    companyName,
  };
  return { engagementId, language, head, plan, choices: await readChoices(scope) };
}

function frameOf(
  sources: Sources,
  audience: Audience,
  language: Language,
): { frame: Frame; setting: Setting } {
  const plan = planIn(sources.plan, language);
  const look = lookFor(sources.choices, audience, language);
  const competencies = plan.competencies.map(({ name, description, weight, target }) => ({
    name,
    description,
    ...(audience === 'company' && { weight: weight === 1 ? undefined : weight, target: target ?? undefined }),
  }));
  return {
    frame: { format: 1, audience, language, ...sources.head, scale: plan.scale, competencies, look },
    setting: { engagementId: sources.engagementId, audience, plan, look },
  };
}

async function forEachAgreed<Made>(
  scope: Scope,
  engagementId: string,
  candidateIds: string[],
  make: (result: AgreedResult) => Promise<Made>,
): Promise<Made[]> {
  const batches = await inBatches(candidateIds, (ids) =>
    scope.inTurn(async () => Promise.all((await readAgreedResults(scope, engagementId, ids)).map(make))),
  );
  return batches.flat();
}

async function draftForCandidate(scope: Scope, sources: Sources, result: AgreedResult): Promise<Draft> {
  const { frame, setting } = frameOf(sources, 'candidate', result.language ?? sources.language);
  const contents = { ...frame, candidates: [await draftEntry(scope, result, setting)], notes: [] };
  const frozen = await freezeDraft(scope, result.id, contents);
  return { engagementId: sources.engagementId, candidateId: result.id, ...frozen };
}

async function draftForCompany(scope: Scope, sources: Sources): Promise<Draft[]> {
  const { engagementId, language } = sources;
  const { frame, setting } = frameOf(sources, 'company', language);
  const ids = (await listAgreed(scope, engagementId)).map(({ id }) => id);
  const candidates = await forEachAgreed(scope, engagementId, ids, (result) =>
    draftEntry(scope, result, setting),
  );
  if (candidates.length === 0) return [];
  const { compare } = new Intl.Collator(language, { numeric: true });
  candidates.sort((a, b) => compare(a.name, b.name));
  const shared = await scope.db.note.findMany({
    where: { engagementId, candidateId: null, sharedWithCompany: true },
    orderBy: { id: 'asc' },
  });
  const notes = shared.map(({ id, body }) => ({ id, text: body }));
  const frozen = await freezeDraft(scope, engagementId, { ...frame, candidates, notes });
  return [{ engagementId, candidateId: null, ...frozen }];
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
  const sources = targets.length > 0 && (await readSources(scope, engagementId));
  if (!sources) return [];
  const candidateIds = targets.map(({ targetId }) => targetId).filter((id) => id !== engagementId);
  const drafts = await forEachAgreed(scope, engagementId, candidateIds, (result) =>
    draftForCandidate(scope, sources, result),
  );
  const withCompany = candidateIds.length < targets.length;
  return withCompany ? [...drafts, ...(await draftForCompany(scope, sources))] : drafts;
}

export async function draftReport(scope: Scope, reader: Subject): Promise<Draft | undefined> {
  return (await draftReports(scope, reader.engagementId, [{ targetId: targetIdOf(reader) }]))[0];
}
