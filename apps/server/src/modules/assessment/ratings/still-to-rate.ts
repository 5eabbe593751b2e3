import { reachOf } from '../../../platform/access/inheritance.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { findAssignmentId, hasSubmittedAll, readRoster, SUBMITTED_RATINGS } from './roster.ts';

async function stillOwed(
  scope: Scope,
  { engagementId, candidateId }: Subject,
  { assessorId, assignmentId }: { assessorId: string; assignmentId: string },
): Promise<Set<string>> {
  const roster = await readRoster(scope, engagementId);
  const candidates = await scope.db.candidate.findMany({
    where: { engagementId, id: candidateId ?? undefined },
    select: {
      id: true,
      consensus: { select: { agreedAt: true } },
      ratingSheets: { where: { assessorId }, select: { state: true, ratings: SUBMITTED_RATINGS } },
    },
  });
  const owed = candidates.filter(({ id, consensus, ratingSheets: [sheet] }) => {
    if (sheet ? sheet.state === 'abstained' : consensus?.agreedAt) return false;
    return !hasSubmittedAll(roster.exercisesOf(assignmentId, id), sheet?.ratings ?? []);
  });
  return new Set(owed.map(({ id }) => id));
}

/**
 * The ids of the candidates whom the acting user may yet rate, and whose scores they must therefore not see.
 * With an assignment, only their own exercises count. Whatever shows a colleague's score asks this first.
 */
export async function stillToRate(scope: Scope, subject: Subject): Promise<Set<string>> {
  const { engagementId, candidateId } = subject;
  const { db, actorId } = scope;
  if (!actorId) return new Set();
  const assignmentId = await findAssignmentId(scope, engagementId, actorId);
  if (assignmentId) return stillOwed(scope, subject, { assessorId: actorId, assignmentId });
  const candidates = await db.candidate.findMany({
    where: {
      engagementId,
      id: candidateId ?? undefined,
      AND: (await reachOf(scope, actorId, 'write')).candidates,
      OR: [
        { ratingSheets: { some: { assessorId: actorId, state: 'draft' } } },
        {
          ratingSheets: { none: { assessorId: actorId } },
          OR: [{ consensus: null }, { consensus: { agreedAt: null } }],
        },
      ],
    },
    select: { id: true },
  });
  return new Set(candidates.map(({ id }) => id));
}
