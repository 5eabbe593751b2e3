import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { backupFolder } from '../../../platform/backups/folder.ts';
import { listLabelledBackups } from '../../../platform/backups/own-backups.ts';
import type { RestoreChoices } from '../../../platform/backups/plan-restore.ts';
import { rehearseRestore } from '../../../platform/backups/plan-restore.ts';
import { restoreBackup } from '../../../platform/backups/restore-backup.ts';
import { verifyBackup } from '../../../platform/backups/verify-backup.ts';
import { readSettings } from '../../../platform/settings.ts';
import { StartupError } from '../../../platform/startup-error.ts';
import { FEATURES } from '../../features.ts';
import { perform } from '../perform.ts';
import { report } from '../terminal.ts';
import { describeOutcome, describePlan, describeRehearsal } from './describe-restore.ts';

interface RestoreFlags extends RestoreChoices {
  yes?: boolean;
  discardPresent?: boolean;
}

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
    .action(async () => {
      const folder = backupFolder(readSettings(process.env));
      const items = await listLabelledBackups(folder);
      const isShared = new Set(items.flatMap(({ history, address }) => (address ? history : []))).size > 1;
      const lines = items.map(({ bytes, path, history, address }) => {
        const maker = isShared
          ? `  (history ${history ?? 'unreadable'}${address ? `, ${address}` : ''})`
          : '';
        return `${(bytes / 1e6).toFixed(2).padStart(10)} MB  ${path}${maker}`;
      });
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
    .option(
      '--yes',
      'confirm that the present data is to be replaced; without it, only say what would happen',
    )
    .option('--discard-present', 'keep no backup of the present data, for when that cannot be read')
    .option('--history <id>', 'whose later changes to repeat, where a copy or a move left several')
    .option(
      '--keep <id>',
      'do not delete this again, since that was a mistake; may be given more than once',
      (id: string, others: string[] = []) => [...others, id],
    )
    .action(async (file: string, { yes, ...options }: RestoreFlags) => {
      const settings = readSettings(process.env);
      if (!yes) {
        const rehearsal = await rehearseRestore(settings, FEATURES, locate(file), options);
        throw new StartupError(describeRehearsal(rehearsal).join('\n'));
      }
      const restored = await restoreBackup(settings, FEATURES, locate(file), {
        ...options,
        onPlan(plan) {
          if (!backup.optsWithGlobals().json) console.log(describePlan(plan));
        },
      });
      report(backup, restored, describeOutcome(restored).join('\n'));
    });
}
