import { z } from 'zod';
import { listOf, searchPaging, workspaceRef } from './common.ts';

export const EXPIRING_WITHIN_DAYS = 7;

/** In the order of the work. */
export const concernKind = z.enum([
  'missing_ratings',
  'awaiting_consensus',
  'unreleased_reports',
  'unreleased_candidate_documents',
  'unreleased_company_documents',
  'not_invited',
  'undelivered',
  'unopened_links',
  'expiring_links',
  'expired_unopened',
]);

/** `names` are the first few recipients or documents that it is about. */
export const concern = z.object({
  kind: concernKind,
  count: z.int(),
  names: z.array(z.string()),
  /** For `unreleased_reports`: how many of `count` are corrections to a report that is released. */
  correctionCount: z.int().optional(),
});
export const overviewEntry = z.object({
  id: z.string(),
  title: z.string(),
  companyName: z.string(),
  concerns: z.array(concern),
});
export const overviewList = listOf(overviewEntry);

/** `limit` is how many open engagements are looked at, so a page can be empty and still have a next one. */
export const overviewInput = workspaceRef
  .extend(searchPaging.shape)
  .extend({ limit: z.int().min(1).max(50).default(20) });

export type Concern = z.infer<typeof concern>;
export type OverviewEntry = z.infer<typeof overviewEntry>;
