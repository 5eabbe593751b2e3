import type { Assignment, OwnAssignment } from '@postern/contract/assessors';
import { atOrAbove } from '../../../platform/access/inheritance.ts';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import { notEnded, stateOf } from './assignment-state.ts';

/** Include it to call `nameOfAssessor`. */
export const ASSESSOR_NAME = { user: { select: { name: true } } } as const;

/** Never the whole address: fellow assessors and the moderator see this name. */
export function nameOfAssessor(row: { name: string; email: string; user: { name: string } | null }): string {
  return row.user?.name ?? (row.name || row.email.slice(0, row.email.lastIndexOf('@')));
}

export async function listAssignments(scope: Scope, engagementId: string): Promise<Assignment[]> {
  const rows = await scope.db.assignment.findMany({
    where: { engagementId },
    include: ASSESSOR_NAME,
    orderBy: { id: 'asc' },
  });
  const place = { workspaceId: scope.workspaceId, engagementId, candidateId: null };
  const levels = await scope.db.permission.findMany({ where: atOrAbove(place) });
  return Promise.all(
    rows.map(async (row) => ({
      ...row,
      name: row.user?.name ?? (row.name || row.email),
      moderator: row.isModerator,
      hasLevel: levels.some(({ userId }) => userId === row.userId),
      state: await stateOf(scope, row),
    })),
  );
}

/** In every workspace, the one that ends first at the top. */
export async function listOwnAssignments(
  { db }: InstallationScope,
  userId: string,
): Promise<OwnAssignment[]> {
  const rows = await db.assignment.findMany({
    where: { userId, ...notEnded() },
    include: { engagement: { select: { title: true, companyName: true, language: true } } },
    orderBy: [{ endsAt: 'asc' }, { id: 'asc' }],
  });
  return rows.map((row) => ({ ...row, ...row.engagement, moderator: row.isModerator }));
}
