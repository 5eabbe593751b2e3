import type { AuditSearch } from '../../../platform/audit/search.ts';

/** For the audit log's name of a row that is about a candidate or a whole engagement. */
export const SUBJECT_NAMES = {
  id: true,
  candidate: { select: { name: true } },
  engagement: { select: { title: true, companyName: true } },
} as const;

/** A filter for such rows, whose candidate or else whose engagement the search has found. */
export function subjectMatching({ foundIds }: AuditSearch): { OR: object[] } {
  return { OR: [{ candidateId: { in: foundIds } }, { candidateId: null, engagementId: { in: foundIds } }] };
}
