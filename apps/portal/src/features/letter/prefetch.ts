import type { Audience } from '@postern/contract/common';
import { cleanToken } from '@postern/contract/link-token';
import { createTRPCQueryUtils } from '@trpc/react-query';
import { createPortalClient, queryClient } from '../../lib/api.ts';
import { matchPath } from '../../lib/pages.ts';

export const LINK_PATHS = { company: '/portal/company/:token', candidate: '/portal/candidate/:token' };
export const NOTES_INPUT = { limit: 500 };

export function prefetchLetter(): void {
  for (const audience of ['company', 'candidate'] satisfies Audience[]) {
    const params = matchPath(LINK_PATHS[audience], location.pathname);
    if (!params) continue;
    const client = createPortalClient(() => cleanToken(params.token));
    const calls = createTRPCQueryUtils({ queryClient, client })[audience];
    void calls.report.prefetch();
    void calls.notes.prefetchInfinite(NOTES_INPUT);
  }
}
