import { z } from 'zod';
import { StartupError } from '../startup-error.ts';

// The lines of a backup, as docs/operating.md describes them. Every later release must read version 1.
export const FORMAT = { format: 'postern-backup', version: 1 } as const;

export const header = z.object({
  format: z.literal(FORMAT.format),
  version: z.int(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});

export const entry = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
]);

export const trailer = z.object({ sha256: z.string() });

export type Header = z.infer<typeof header>;
export type Entry = z.infer<typeof entry>;
/** Each value in PostgreSQL's text form, but bytes in Base64. */
export type Row = (string | null)[];

export class BadBackupError extends StartupError {}
