import { z } from 'zod';
import { email, language, line, name, readVersion, timeZone, workspaceRef } from './common.ts';

export const workspace = z.object({
  id: z.string(),
  name: z.string(),
  timeZone: z.string(),
  language,
  /** Whom recipients are told to ask. */
  contactName: z.string(),
  contactEmail: z.string(),
  isSample: z.boolean(),
  version: z.int(),
});

export const createWorkspaceInput = z.object({
  name,
  timeZone: timeZone.default('UTC'),
  language: language.default('en'),
});

export const updateWorkspaceInput = workspaceRef.extend({
  version: readVersion,
  name: name.optional(),
  timeZone: timeZone.optional(),
  language: language.optional(),
  contactName: line().optional(),
  contactEmail: email.optional(),
});

export type Workspace = z.infer<typeof workspace>;
export type CreateWorkspaceInput = z.infer<typeof createWorkspaceInput>;
export type UpdateWorkspaceInput = z.infer<typeof updateWorkspaceInput>;
