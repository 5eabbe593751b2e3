import type { CandidateInContext } from '@postern/contract/candidates';
import type { Page, SearchPaging } from '@postern/contract/common';
import { inForce } from '../../../platform/access/inheritance.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** Those on whom the user holds a level directly, and whose engagement they may not be able to open. */
export async function listAssignedCandidates(
  { db }: Scope,
  userId: string,
  input: SearchPaging,
): Promise<Page<CandidateInContext>> {
  const { after, window } = pageQuery(input);
  const candidates = await db.candidate.findMany({
    where: {
      permissions: { some: { userId, ...inForce() } },
      ...after,
      ...matching(input.search, 'name', 'email'),
    },
    include: { engagement: true },
    ...window,
  });
  return toPage(candidates, input);
}
