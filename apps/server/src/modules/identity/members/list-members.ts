import type { Page, SearchPaging } from '@postern/contract/common';
import type { Member } from '@postern/contract/members';
import { atOrAbove } from '../../../platform/access/inheritance.ts';
import type { Place } from '../../../platform/access/targets.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { atOrBelow, ENTITY_NAMES, withEntityName } from './entity.ts';

/** Everybody in the workspace, each with the levels that bear on the place. */
export async function listMembers({ db }: Scope, place: Place, input: SearchPaging): Promise<Page<Member>> {
  const { after, window } = pageQuery(input);
  // Someone who only assesses is listed with their engagement instead.
  const holders = await db.permission.groupBy({ by: 'userId' });
  const isMember = {
    OR: [{ kind: 'service' as const }, { id: { in: holders.map(({ userId }) => userId) } }],
  };
  const users = await db.user.findMany({
    where: { ...after, ...matching(input.search, 'name', 'email'), AND: isMember },
    ...window,
  });
  const grants = await db.permission.findMany({
    where: { userId: { in: users.map(({ id }) => id) }, OR: [atOrAbove(place), atOrBelow(place)] },
    include: ENTITY_NAMES,
    orderBy: [{ entityType: 'asc' }, { entityId: 'asc' }],
  });
  const counts = await db.permission.groupBy({
    by: 'userId',
    where: { userId: { in: users.map(({ id }) => id) } },
    _count: true,
  });
  const now = new Date();
  const grantsOf = (id: string, hasEnded: boolean) =>
    grants
      .filter(({ userId, endsAt }) => userId === id && (endsAt !== null && endsAt <= now) === hasEnded)
      .map(withEntityName);
  const members = users.map((user) => ({
    ...user,
    userId: user.id,
    disabled: user.disabledAt !== null,
    grantCount: counts.find(({ userId }) => userId === user.id)?._count ?? 0,
    grants: grantsOf(user.id, false),
    endedGrants: grantsOf(user.id, true),
  }));
  return toPage(members, input);
}
