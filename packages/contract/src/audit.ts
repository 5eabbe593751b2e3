import { z } from 'zod';
import { id, language, line, listOf, paging, timestamp, timeZone, workspaceRef } from './common.ts';

/** As an `actorId` filter: what no member of staff and no service did. */
export const NO_ACTOR = 'none';

export const auditFilter = z.object({
  actorId: id.optional(),
  action: line(64).optional(),
  targetId: id.optional(),
  /** Part of a target's present name or address, whatever its case and accents, or its whole id. */
  search: line().optional(),
  /** Days in `timeZone`. Both are included. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  timeZone: timeZone.default('UTC'),
  /** Of the sentences. */
  language: language.default('en'),
});

export const listInstallationAuditInput = auditFilter.extend(paging.shape);
export const listAuditInput = listInstallationAuditInput.extend(workspaceRef.shape);
export const exportAuditInput = auditFilter.extend(workspaceRef.shape);
export const installationAuditChoicesInput = auditFilter.pick({ language: true });
export const auditChoicesInput = installationAuditChoicesInput.extend(workspaceRef.shape);

export const auditEntry = z.object({
  id: z.string(),
  createdAt: timestamp,
  actorId: z.string().nullable(),
  actorName: z.string(),
  action: z.string(),
  targetType: z.string(),
  targetId: z.string(),
  targetName: z.string(),
  details: z.record(z.string(), z.unknown()),
  sentence: z.string(),
});
export const auditList = listOf(auditEntry);

const choices = z.array(z.object({ value: z.string(), label: z.string() }));

/** The actors and actions that occur in a log. */
export const auditChoices = z.object({ actors: choices, actions: choices });

export type AuditFilter = z.infer<typeof auditFilter>;
export type DescribedAuditEntry = z.input<typeof auditEntry>;
export type AuditChoices = z.infer<typeof auditChoices>;
