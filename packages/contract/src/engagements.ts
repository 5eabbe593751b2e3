import { z } from 'zod';
import {
  engagementRef,
  language,
  level,
  listOf,
  name,
  readVersion,
  searchPaging,
  timestamp,
  workspaceRef,
} from './common.ts';
import { confirmedLosses } from './losses.ts';
import { externalIdOnCreate, externalIdOnUpdate, syncFields, syncFilter } from './outside-ids.ts';

export const engagementSummary = z.object({
  id: z.string(),
  title: z.string(),
  companyName: z.string(),
  /** The language in which the company reads; candidates too, unless they have their own. */
  language,
  candidateCount: z.int(),
  createdAt: timestamp,
  closedAt: timestamp.nullable(),
  ...syncFields.shape,
});
export const engagementList = listOf(engagementSummary);
export const engagement = engagementSummary.extend({ workspaceId: z.string(), level, version: z.int() });

export const listEngagementsInput = workspaceRef.extend({ ...searchPaging.shape, ...syncFilter.shape });
export const createEngagementInput = workspaceRef.extend({
  title: name,
  companyName: name,
  language: language.optional(),
  externalId: externalIdOnCreate,
});
export const updateEngagementInput = engagementRef.extend({
  title: name.optional(),
  companyName: name.optional(),
  /** Also revokes the links of the company and its contacts. */
  revokeCompanyLinks: z.boolean().optional(),
  language: language.optional(),
  externalId: externalIdOnUpdate,
  version: readVersion,
});
export const deleteEngagementInput = engagementRef.extend(confirmedLosses.shape);
export const setEngagementClosedInput = engagementRef.extend({ closed: z.boolean() });

export type EngagementSummary = z.input<typeof engagementSummary>;
export type Engagement = z.input<typeof engagement>;
export type CreateEngagementInput = z.infer<typeof createEngagementInput>;
export type UpdateEngagementInput = z.infer<typeof updateEngagementInput>;
export type DeleteEngagementInput = z.infer<typeof deleteEngagementInput>;
