import { z } from 'zod';
import { timestamp } from './common.ts';
import { defineFailures } from './errors.ts';

export const backupStatus = z.object({
  /** Overdue: none has succeeded for two intervals. */
  state: z.enum(['good', 'pending', 'overdue', 'failed', 'off']),
  lastSuccess: z.object({ at: timestamp, fileName: z.string(), bytes: z.number() }).nullable(),
  /** Only while no backup has succeeded since. */
  lastFailure: z.object({ at: timestamp, cause: z.string() }).nullable(),
  folder: z.string(),
  intervalMinutes: z.number(),
  keep: z.number(),
});

export const backupFailures = defineFailures({
  backup_failed: ['CONFLICT', 'The backup failed.'],
});

export type BackupStatus = z.input<typeof backupStatus>;
