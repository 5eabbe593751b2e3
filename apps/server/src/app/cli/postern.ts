#!/usr/bin/env node
import { Command } from 'commander';
import { addAccountCommands } from './commands/account.ts';
import { addAdminCommands } from './commands/admin.ts';
import { addBackupCommands } from './commands/backup.ts';
import { addInstallationCommands } from './commands/installation.ts';
import { addSsoCommands } from './commands/sso.ts';
import { explain } from './explain.ts';

const WRONG_USAGE = 2;

const program = new Command('postern')
  .description('Deliver confidential assessment reports by link.')
  .option('--json', 'print the result, or the error, as JSON')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how the command is used.')
  .exitOverride(({ exitCode }) => process.exit(exitCode && WRONG_USAGE));

// These two load the HTTP server, which the other commands need not wait for.
program
  .command('serve')
  .description('start the server')
  .action(async () => (await import('./serve.ts')).serve());

program
  .command('routes')
  .description('list every procedure and route with its guards, level and limit')
  .action(async () => (await import('./routes.ts')).printRoutes(program.opts()));

addAdminCommands(program);
addSsoCommands(program);
addAccountCommands(program);
addBackupCommands(program);
addInstallationCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (program.opts().json) console.log(JSON.stringify({ error: explain(error) }));
  else console.error(explain(error));
  process.exitCode = 1;
}
