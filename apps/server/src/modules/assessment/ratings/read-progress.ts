import type { Page, SearchPaging } from '@postern/contract/common';
import type { Assessor, Progress } from '@postern/contract/ratings';
import type { Prisma } from '../../../generated/prisma/client.ts';
import { inForce } from '../../../platform/access/inheritance.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { notEnded } from '../assessors/assignment-state.ts';
import { ASSESSOR_NAME, nameOfAssessor } from '../assessors/list-assignments.ts';
import { hasSubmittedAll, readRoster, SUBMITTED_RATINGS } from './roster.ts';

const USER = { select: { id: true, name: true } };

// A level on the whole workspace, or an admin's, says nothing about who attends a given day.
const EXPECTED = {
  where: { level: 'write', user: { kind: 'staff', disabledAt: null } },
  select: { user: USER },
} as const satisfies Prisma.PermissionFindManyArgs;

/** Lists for each candidate those who have begun, are assigned to rate them, or hold `write` on them or the engagement. */
export async function readProgress(
  scope: Scope,
  engagementId: string,
  { where, ...window }: Pick<Prisma.CandidateFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<Progress[]> {
  const { db } = scope;
  const assignments = await db.assignment.findMany({
    where: { engagementId, ...notEnded() },
    include: ASSESSOR_NAME,
    orderBy: { id: 'asc' },
  });
  const roster = assignments.length > 0 ? await readRoster(scope, engagementId) : undefined;
  const panel = await db.permission.findMany({
    ...EXPECTED,
    where: { ...EXPECTED.where, ...inForce(), engagementId, candidateId: null },
  });
  const competencyCount = await db.competency.count({ where: { engagementId } });
  const candidates = await db.candidate.findMany({
    where: { ...where, engagementId },
    include: {
      permissions: { ...EXPECTED, where: { ...EXPECTED.where, ...inForce() } },
      ratingSheets: {
        select: {
          id: true,
          state: true,
          assessor: USER,
          ratings: { ...SUBMITTED_RATINGS, take: roster ? undefined : 0 },
        },
        orderBy: { id: 'asc' },
      },
      consensus: { select: { agreedAt: true, scores: { select: { competencyId: true } } } },
    },
    ...window,
  });

  return candidates.map(({ id, name, permissions, ratingSheets, consensus }) => {
    const assessors = new Map<string, Assessor>();
    for (const { user } of [...panel, ...permissions]) {
      assessors.set(user.id, { userId: user.id, name: user.name, state: 'not_started' });
    }
    for (const { id, assessor, state } of ratingSheets) {
      assessors.set(assessor?.id ?? id, { userId: assessor?.id ?? null, name: assessor?.name ?? '', state });
    }
    for (const assignment of assignments) {
      const { userId } = assignment;
      const key = userId ?? assignment.id;
      const duties = roster?.exercisesOf(assignment.id, id) ?? [];
      const sheet = ratingSheets.find(({ assessor }) => assessor?.id === key);
      if (sheet?.state === 'abstained') continue;
      // The timetable may have changed since the sheet's own state was set.
      const isDone = hasSubmittedAll(duties, sheet?.ratings ?? []);
      const state = isDone ? 'submitted' : sheet ? 'draft' : 'not_started';
      if (isDone && !sheet?.ratings.length) assessors.delete(key);
      else assessors.set(key, { userId, name: nameOfAssessor(assignment), state });
    }
    const agreed = Boolean(consensus?.agreedAt) && consensus?.scores.length === competencyCount;
    return { id, name, assessors: [...assessors.values()], agreed };
  });
}

export async function listProgress(
  scope: Scope,
  input: SearchPaging & { engagementId: string },
): Promise<Page<Progress>> {
  const { after, window } = pageQuery(input);
  const where = { ...after, ...matching(input.search, 'name', 'email') };
  return toPage(await readProgress(scope, input.engagementId, { where, ...window }), input);
}
