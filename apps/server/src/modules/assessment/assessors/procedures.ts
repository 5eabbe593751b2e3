import { atLeast, defineGuard, type Guard, GuardError, type Level } from '@postern/guards';
import type { Caller } from '../../../platform/access/find-session.ts';
import type { Located, Locator, Place, Target } from '../../../platform/access/targets.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery, type SharedQuery } from '../../../platform/db/shared-query.ts';
import { installationOf, workspaceOf } from '../../../platform/unbound.ts';
import type { AssessorGrant } from './grant.ts';
import { ownCandidates } from './own-candidates.ts';

type StaffContext = Context & { user: Caller };
type Role = 'assessor' | 'moderator';

export type { AssessorGrant };

type Found = Place & { id: string; engagementId: string; isModerator: boolean; endsAt: Date };

const queries = new Map<Locator, SharedQuery<'userId' | 'id', Found>>();

async function findAssignment(ctx: StaffContext, { locator, id }: Located): Promise<Found | null> {
  const query =
    queries.get(locator) ??
    defineQuery<'userId' | 'id', Found>(
      `assignment-${locator.name}`,
      ['userId', 'id'],
      `SELECT place.*, a.id, a."isModerator", a."endsAt"
       FROM (${locator.sql} LIMIT 1) AS place("workspaceId", "engagementId", "candidateId")
       JOIN "Assignment" a ON a."engagementId" = place."engagementId" AND a."userId" = asked."userId"`,
    );
  queries.set(locator, query);
  const found = await installationOf(ctx.services, null).ask(query, { userId: ctx.user.id, id });
  return found.find(({ endsAt }) => endsAt > new Date()) ?? null;
}

async function admits(scope: Scope, role: Role, assignment: Found): Promise<boolean> {
  const { isModerator, candidateId } = assignment;
  if (isModerator) return true;
  if (role === 'moderator') return false;
  if (!candidateId) return true;
  const where = { id: candidateId, AND: await ownCandidates(scope, assignment) };
  return (await scope.db.candidate.count({ where })) > 0;
}

/**
 * Like `can`, but also admits someone who is assigned to the target's engagement in that role. A moderator is an
 * assessor too. On a candidate, or on what lies under one, a plain assessor is admitted only to their own.
 */
export function canOr<Input>(
  role: Role,
  level: Level,
  target: Target<Input>,
): Guard<StaffContext, { grant: AssessorGrant; scope: Scope }, Input> {
  return defineGuard(
    { kind: 'permission', name: role, level, target: target.name },
    async (ctx: StaffContext, input: Input) => {
      const located = target.pick(input);
      const [held, assignment] = await Promise.all([
        ctx.services.findGrant(ctx.user.id, located),
        findAssignment(ctx, located),
      ]);
      const place = held ?? assignment;
      if (!place) throw new GuardError('forbidden');
      const { workspaceId, engagementId, candidateId } = place;
      const scope = workspaceOf(ctx.services, workspaceId, ctx.user.id);
      const enough = held && atLeast(held.level, level) ? held.level : null;
      if (!enough && !(assignment && (await admits(scope, role, assignment))))
        throw new GuardError('forbidden');
      return { grant: { workspaceId, engagementId, candidateId, level: enough, assignment }, scope };
    },
  );
}
