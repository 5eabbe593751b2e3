import type { Page, SearchPaging } from '@postern/contract/common';
import type { MemberInvitation } from '@postern/contract/members';
import type { Place } from '../../../platform/access/targets.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { atOrBelow, ENTITY_NAMES, withEntityName } from './entity.ts';
import { stateOf } from './invitation-state.ts';

export async function listMemberInvitations(
  scope: Scope,
  place: Place,
  input: SearchPaging,
): Promise<Page<MemberInvitation>> {
  const { after, window } = pageQuery(input);
  const invitations = await scope.db.memberInvitation.findMany({
    where: { ...atOrBelow(place), ...after, ...matching(input.search, 'email') },
    include: ENTITY_NAMES,
    ...window,
  });
  const described = invitations.map(async (row) => ({
    ...withEntityName(row),
    state: await stateOf(scope, row),
  }));
  return toPage(await Promise.all(described), input);
}
