import { matching } from '../../../platform/db/paging.ts';
/** For the audit log's name of a row that is about a candidate or a whole engagement. */
export const SUBJECT_NAMES = {
  id: true,
  candidate: { select: { name: true } },
  engagement: { select: { title: true, companyName: true } },
} as const;

/** A filter for such rows, whose candidate or else whose engagement has the text in its name. */
export function subjectMatching(text: string): { OR: object[] } {
  const engagement = matching(text, 'title', 'companyName');
  return { OR: [{ candidate: matching(text, 'name') }, { candidateId: null, engagement }] };
}
