import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { hasTimetable } from '../timetable/personal-entries.ts';

/** A filter for the candidates whom an assessor is there to observe: without a timetable, all they do not know. */
export async function ownCandidates(
  scope: Scope,
  { id: assignmentId, engagementId }: { id: string; engagementId: string },
): Promise<Prisma.CandidateWhereInput> {
  const strangers = { engagementId, acquaintances: { none: { assignmentId } } };
  if (!(await hasTimetable(scope, engagementId))) return strangers;
  return { ...strangers, seats: { some: { entry: { observers: { some: { assignmentId } } } } } };
}
