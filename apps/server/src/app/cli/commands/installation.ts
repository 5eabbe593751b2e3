import { Argument, type Command } from 'commander';
import { examine } from '../doctor/examine.ts';
import { perform } from '../perform.ts';
import { report } from '../terminal.ts';

export function addInstallationCommands(program: Command): void {
  program
    .command('maintenance')
    .description('close the dashboard, the links and the API on every replica, or open them again')
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action(async (state: string) => {
      report(
        program,
        await perform('setMaintenance', { maintenance: state === 'on' }),
        `Maintenance is ${state}.`,
      );
    });

  program
    .command('doctor')
    .description('check the settings, database, backups, ledger sums, Redis and mail')
    .action(async () => {
      const checks = await examine();
      const ok = checks.every(({ status }) => status !== 'failed');
      const lines = checks.map(
        ({ status, name, detail }) => `${status.padEnd(8)} ${name.padEnd(9)} ${detail}`,
      );
      report(program, { ok, checks }, ...lines);
      if (!ok) process.exitCode = 1;
    });
}
