import { z } from 'zod';
import { StartupError } from '../startup-error.ts';
import { history } from './history/history.ts';

// The lines of a backup, as docs/backups.md describes them. Every later release must read both versions.
export const FORMAT = 'postern-backup';
export const STANDALONE_VERSION = 1;
/** Leaves out the chunks of the files whose `contents` lie beside it. */
export const SHARING_VERSION = 2;

export const CHUNK_TABLE = { table: 'FileChunk', columns: ['workspaceId', 'fileId', 'position', 'bytes'] };

export const content = z.object({ sha256: z.string().regex(/^[0-9a-f]{64}$/), size: z.int() });

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  history: history.optional(),
  contents: z.array(content).optional(),
});

export const entry = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
]);

export const trailer = z.object({ sha256: z.string() });

export type Content = z.infer<typeof content>;
export type Header = z.infer<typeof header>;
export type Entry = z.infer<typeof entry>;
/** Each value in PostgreSQL's text form, but bytes in Base64. */
export type Row = (string | null)[];

export class BadBackupError extends StartupError {}
export class DamagedBackupError extends BadBackupError {}
