import type { ReportEffects } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { listAgreed } from '../../assessment/index.ts';
import { sharedWith } from '../notes/list-shared-notes.ts';
import { findReleasedReport } from './released-reports.ts';

const EXCERPT_LENGTH = 80;

async function listLeaving(scope: Scope, company: Subject): Promise<string[]> {
  const shown = (await findReleasedReport(scope, company))?.snapshot.candidates ?? [];
  const agreed = new Set((await listAgreed(scope, company.engagementId)).map(({ id }) => id));
  return shown.filter(({ id }) => !agreed.has(id)).map(({ name }) => name);
}

function excerptOf(body: string): string {
  const characters = [...body];
  return characters.length > EXCERPT_LENGTH ? `${characters.slice(0, EXCERPT_LENGTH).join('')}…` : body;
}

export async function describeEffects(scope: Scope, reader: Subject): Promise<ReportEffects> {
  const notes = await scope.db.note.findMany({ where: sharedWith(reader), orderBy: { id: 'asc' } });
  return {
    leaving: reader.candidateId === null ? await listLeaving(scope, reader) : [],
    sharedNotes: notes.map(({ id, body }) => ({ id, excerpt: excerptOf(body) })),
  };
}
