import type { Page, SearchPaging } from '@postern/contract/common';
import type { MemberInvitation } from '@postern/contract/members';
import type { Place } from '../../../platform/access/targets.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { atOrBelow, ENTITY_NAMES, withEntityName } from './entity.ts';

export async function listMemberInvitations(
  { db }: Scope,
  place: Place,
  input: SearchPaging,
): Promise<Page<MemberInvitation>> {
  const { after, window } = pageQuery(input);
  const invitations = await db.memberInvitation.findMany({
    where: { ...atOrBelow(place), ...after, ...matching(input.search, 'email') },
    include: ENTITY_NAMES,
    ...window,
  });
  return toPage(invitations.map(withEntityName), input);
}
