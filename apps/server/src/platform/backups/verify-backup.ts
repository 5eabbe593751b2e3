import type { Migration } from '../db/migrate.ts';
import type { BackupSummary } from './read-backup.ts';
import { inspectBackup, migrationsOf } from './read-backup.ts';
import { contentsBeside, verifyContent } from './shared-contents.ts';

/** Whether the file and the contents that it shares are whole, and this release can restore it. */
export async function verifyBackup(path: string, known?: Migration[]): Promise<BackupSummary> {
  const summary = await inspectBackup(path);
  migrationsOf(summary, known);
  for (const content of summary.contents ?? []) await verifyContent(contentsBeside(path, summary), content);
  return summary;
}
