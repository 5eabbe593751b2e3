import type { Audience, Page } from '@postern/contract/common';
import { cleanToken } from '@postern/contract/link-token';
import { createPortalClient, queryClient } from '../../lib/api.ts';
import { failureOf } from '../../lib/failure.ts';
import { matchPath } from '../../lib/pages.ts';
import { confirmationOf, dropConfirmation } from '../access/confirmation.ts';
import type { Contents, Note } from './contents.ts';

export const LINK_PATHS = { company: '/portal/company/:token', candidate: '/portal/candidate/:token' };
export const NOTES_INPUT = { limit: 500 };

export interface Holder {
  audience: Audience;
  /** The link's own. */
  token: string;
}

/** What proves the reader: the confirmation of this browser if it has one, or else the link. */
export function proofOf({ token }: Holder): string {
  return confirmationOf(token) ?? token;
}

export async function allNotes(
  first: Page<Note>,
  next: (cursor: string) => Promise<Page<Note>>,
): Promise<Note[]> {
  return first.nextCursor
    ? [...first.items, ...(await allNotes(await next(first.nextCursor), next))]
    : first.items;
}

async function fetchContents(holder: Holder): Promise<Contents> {
  const calls = createPortalClient(() => proofOf(holder))[holder.audience];
  try {
    const { notes, ...page } = await calls.page.query();
    return {
      ...page,
      notes: await allNotes(notes, (cursor) => calls.notes.query({ ...NOTES_INPUT, cursor })),
    };
  } catch (error) {
    if (failureOf(error).kind !== 'unknown' || !confirmationOf(holder.token)) throw error;
    // The confirmation has ended, and the link may live on.
    dropConfirmation(holder.token);
    return fetchContents(holder);
  }
}

export function letterQuery(holder: Holder): { queryKey: string[]; queryFn(): Promise<Contents> } {
  return { queryKey: ['letter'], queryFn: () => fetchContents(holder) };
}

export function prefetchLetter(): void {
  for (const audience of ['company', 'candidate'] satisfies Audience[]) {
    const params = matchPath(LINK_PATHS[audience], location.pathname);
    if (params) void queryClient.prefetchQuery(letterQuery({ audience, token: cleanToken(params.token) }));
  }
}
