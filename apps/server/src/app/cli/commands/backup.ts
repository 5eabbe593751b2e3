import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { backupFolder, listBackups } from '../../../platform/backups/folder.ts';
import { verifyBackup } from '../../../platform/backups/read-backup.ts';
import { restoreBackup } from '../../../platform/backups/restore-backup.ts';
import { readSettings } from '../../../platform/settings.ts';
import { StartupError } from '../../../platform/startup-error.ts';
import { FEATURES } from '../../features.ts';
import { perform } from '../perform.ts';
import { report } from '../terminal.ts';

/** The dashboard shows only a file's name. */
function locate(file: string): string {
  const isName = file === basename(file) && !existsSync(file);
  return isName ? join(backupFolder(readSettings(process.env)), file) : resolve(file);
}

export function addBackupCommands(program: Command): void {
  const backup = program.command('backup').description('create, list, verify and restore backups');

  backup
    .command('create')
    .description('make a backup that is kept until you delete it, and print its path')
    .action(async () => {
      const created = await perform('createBackup', {});
      report(backup, created, created.path);
    });

  backup
    .command('list')
    .description('list the backups, newest first')
    .action(() => {
      const folder = backupFolder(readSettings(process.env));
      const items = listBackups(folder);
      const lines = items.map(({ bytes, path }) => `${(bytes / 1e6).toFixed(2).padStart(10)} MB  ${path}`);
      report(backup, { items }, ...lines, items.length === 0 && `There are no backups in ${folder}.`);
    });

  backup
    .command('verify <file>')
    .description('check that a backup is whole, and that this release can restore it')
    .action(async (file: string) => {
      const path = locate(file);
      const { createdAt, rows } = await verifyBackup(path);
      report(backup, { path, createdAt, rows }, `The backup is good: ${rows} rows, as of ${createdAt}.`);
    });

  backup
    .command('restore <file>')
    .description('replace all data with a backup; no server may be running')
    .option('--yes', 'confirm that the present data is to be replaced')
    .option('--discard-present', 'keep no backup of the present data, for when that cannot be read')
    .action(async (file: string, { yes, discardPresent }: { yes?: boolean; discardPresent?: boolean }) => {
      if (!yes) throw new StartupError('This replaces all data with the backup. Add --yes to go on.');
      const restored = await restoreBackup(readSettings(process.env), FEATURES, locate(file), {
        discardPresent,
      });
      const { rows, createdAt, keptAside, replayed, withoutPassword } = restored;
      report(
        backup,
        restored,
        `Restored ${rows} rows, as of ${createdAt}. Everyone is signed out.`,
        ...Object.entries(replayed).map(
          ([action, count]) => `Repeated from the journal: ${action} (${count})`,
        ),
        ...withoutPassword.map((email) => `Needs "postern admin reset-password": ${email}`),
        keptAside && `The state before is in ${keptAside}`,
      );
    });
}
