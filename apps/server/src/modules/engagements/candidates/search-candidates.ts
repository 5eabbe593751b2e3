import type { CandidateInContext } from '@postern/contract/candidates';
import type { Page, SearchPaging } from '@postern/contract/common';
import type { SyncFilter } from '@postern/contract/outside-ids';
import { reachOf } from '../../../platform/access/inheritance.ts';
import { syncWhere } from '../../../platform/db/outside-ids.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** Among all of the workspace whom the user may read. */
export async function searchCandidates(
  scope: Scope,
  userId: string,
  input: SearchPaging & SyncFilter,
): Promise<Page<CandidateInContext>> {
  const { after, window } = pageQuery(input);
  const { candidates: readable } = await reachOf(scope, userId, 'read');
  const candidates = await scope.db.candidate.findMany({
    where: {
      AND: [
        readable,
        after,
        syncWhere(input),
        matching(input.search, 'name', 'email', 'position', 'department'),
      ],
    },
    include: { engagement: true },
    ...window,
  });
  return toPage(candidates, input);
}
