import { z } from 'zod';
import { line, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';

export const outsideIdFailures = defineFailures({
  external_id_taken: ['CONFLICT', 'Another record already has this outside id.'],
});

export const externalId = line(200).min(1);

export const externalIdOnCreate = externalId
  .nullish()
  .describe("Your system's id. If a record has it already, that one is the answer, and nothing is changed.");
export const externalIdOnUpdate = externalId.nullish().describe("Your system's id. Null removes it.");

/** What a record shows to a system that keeps a copy of it. */
export const syncFields = z.object({ externalId: z.string().nullable(), updatedAt: timestamp });

export const syncFilter = z.object({
  // Not nullish: whoever looks up a record that has no id must not get all records for it.
  externalId: externalId.optional().describe('Only what has exactly this outside id.'),
  changedSince: z.iso
    .datetime({ offset: true, error: 'Must be a time with its zone, such as 2026-05-12T10:00:00Z' })
    .nullish()
    .describe('Only what was created or changed at this time or later.'),
});

export type SyncFilter = z.infer<typeof syncFilter>;
