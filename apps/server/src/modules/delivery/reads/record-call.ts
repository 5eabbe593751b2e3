import type { Place } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { HeldLink } from '../links/find-link.ts';
import { recordLinkRead, recordStaffRead } from './record-read.ts';
import type { Reading } from './sittings.ts';

/** A call that has shown results or a file, with what its guards found. */
export interface ReadingCall {
  scope: Scope;
  link?: HeldLink;
  grant?: Place;
  reportId?: string;
  documentId?: string;
  isFile: boolean;
  isResumed: boolean;
}

async function thingOf(
  { scope, reportId, documentId }: ReadingCall,
  candidateId: string | null,
): Promise<Pick<Reading, 'item' | 'candidateId' | 'reportId' | 'documentId'>> {
  if (reportId) return { item: 'report', candidateId, reportId };
  if (!documentId) return { item: 'results', candidateId };
  // The company reads documents about single candidates too.
  const document = await scope.db.document.findUniqueOrThrow({ where: { id: documentId } });
  return { item: 'document', candidateId: document.candidateId, documentId };
}

export async function recordCall(call: ReadingCall): Promise<void> {
  const { scope, link, grant, isFile, isResumed } = call;
  const place = link ?? grant;
  if (!place?.engagementId) throw new Error('Only what lies in an engagement has a read log');
  const reading: Reading = {
    kind: isFile ? 'download' : 'view',
    engagementId: place.engagementId,
    isResumed,
    ...(await thingOf(call, place.candidateId)),
  };
  await (link ? recordLinkRead(scope, link, reading) : recordStaffRead(scope, reading));
}
