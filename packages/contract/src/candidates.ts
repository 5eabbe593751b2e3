import { z } from 'zod';
import {
  candidateRef,
  email,
  engagementRef,
  language,
  level,
  line,
  listOf,
  name,
  readVersion,
  searchPaging,
  workspaceRef,
} from './common.ts';
import { link } from './links.ts';
import { externalIdOnCreate, externalIdOnUpdate, syncFields, syncFilter } from './outside-ids.ts';

const candidateFields = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  /** Null: the engagement's language. */
  language: language.nullable(),
  position: z.string().nullable(),
  department: z.string().nullable(),
  ...syncFields.shape,
});

const jobDetail = line().min(1).nullish();

export const candidateSummary = candidateFields.extend({
  documentCount: z.int(),
  releasedCount: z.int(),
  link: link.pick({ expiresAt: true, firstOpenedAt: true, isUnsent: true }).nullable(),
});
export const candidateList = listOf(candidateSummary);

export const candidateInContext = candidateFields.extend({
  workspaceId: z.string(),
  engagement: z.object({ id: z.string(), title: z.string(), companyName: z.string(), language }),
});
export const assignedCandidateList = listOf(candidateInContext);
export const candidate = candidateInContext.extend({
  level,
  version: z.int(),
  canReadEngagement: z.boolean(),
});

export const listCandidatesInput = engagementRef.extend({ ...searchPaging.shape, ...syncFilter.shape });
export const listAssignedCandidatesInput = workspaceRef.extend(searchPaging.shape);
export const searchCandidatesInput = workspaceRef.extend({ ...searchPaging.shape, ...syncFilter.shape });
export const createCandidateInput = engagementRef.extend({
  name,
  email: email.nullish(),
  language: language.nullish(),
  position: jobDetail,
  department: jobDetail,
  externalId: externalIdOnCreate,
});
export const updateCandidateInput = candidateRef.extend({
  name: name.optional(),
  email: email.nullish(),
  language: language.nullish(),
  position: jobDetail,
  department: jobDetail,
  externalId: externalIdOnUpdate,
  /** Whether the candidate's link goes on working. By default it does, unless an address is changed or removed. */
  keepLink: z.boolean().optional(),
  version: readVersion,
});

export type CandidateSummary = z.input<typeof candidateSummary>;
export type CandidateInContext = z.input<typeof candidateInContext>;
export type Candidate = z.input<typeof candidate>;
export type CreateCandidateInput = z.infer<typeof createCandidateInput>;
export type UpdateCandidateInput = z.infer<typeof updateCandidateInput>;
