import type { ReportSnapshot } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { readAgreedResults } from '../../assessment/index.ts';
import { getWorkspace } from '../../identity/index.ts';
import type { Frozen } from './snapshot.ts';
import { freeze } from './snapshot.ts';
import { targetIdOf } from './versions.ts';

export interface Draft extends Frozen, Subject {}

/**
 * What a release would freeze now, by target id: for one candidate, or for all of an engagement's
 * and its company. Whoever has no agreed results has no draft, and no part in the company's.
 */
export async function draftReports(scope: Scope, subject: Subject): Promise<Map<string, Draft>> {
  const { db } = scope;
  const { engagementId, candidateId } = subject;
  const { scale, competencies, candidates } = await readAgreedResults(scope, subject);
  const workspace = await getWorkspace(scope);
  const logo = await db.logo.findFirst({ select: { id: true } });
  const shared = { where: { OR: [{ sharedWithCompany: true }, { sharedWithCandidate: true }] } };
  const engagement = await db.engagement.findUniqueOrThrow({
    where: { id: engagementId },
    include: {
      notes: { where: { candidateId: null, sharedWithCompany: true }, orderBy: { id: 'asc' } },
      candidates: {
        where: { id: candidateId ?? undefined },
        include: { notes: { ...shared, orderBy: { id: 'asc' } } },
      },
    },
  });
  const people = new Map(engagement.candidates.map((person) => [person.id, person]));

  const drafts = new Map<string, Draft>();
  function add(reader: Subject, shown: typeof candidates): void {
    const isCompany = reader.candidateId === null;
    const contents: ReportSnapshot = {
      format: 1,
      audience: isCompany ? 'company' : 'candidate',
      language: people.get(targetIdOf(reader))?.language ?? engagement.language,
      senderName: workspace.name,
      logoId: logo?.id ?? null,
      engagementTitle: engagement.title,
      companyName: engagement.companyName,
      scale,
      competencies,
      candidates: shown.map((candidate) => ({
        ...candidate,
        notes: (people.get(candidate.id)?.notes ?? [])
          .filter((note) => (isCompany ? note.sharedWithCompany : note.sharedWithCandidate))
          .map(({ id, body }) => ({ id, text: body })),
      })),
      notes: isCompany ? engagement.notes.map(({ id, body }) => ({ id, text: body })) : [],
    };
    drafts.set(targetIdOf(reader), { engagementId, candidateId: reader.candidateId, ...freeze(contents) });
  }

  if (candidateId === null && candidates.length > 0) {
    const { compare } = new Intl.Collator(engagement.language, { numeric: true });
    add(
      subject,
      candidates.toSorted((a, b) => compare(a.name, b.name)),
    );
  }
  for (const candidate of candidates) add({ engagementId, candidateId: candidate.id }, [candidate]);
  return drafts;
}
