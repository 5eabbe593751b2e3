import type { Command } from 'commander';
import { perform } from '../perform.ts';
import { readPassword, report } from '../terminal.ts';

const PASSWORD_HELP = '\nThe password is asked for, or read from standard input.';

export function addAdminCommands(program: Command): void {
  const admin = program.command('admin').description('create admins and reset passwords');

  admin
    .command('create <email>')
    .description('create an admin of a workspace; the first one owns the installation')
    .option('--name <name>', 'their name', 'Admin')
    .option('--workspace <id or name>', 'needed when there are several')
    .option('--owner', 'let them manage the whole installation too')
    .addHelpText('after', PASSWORD_HELP)
    .action(async (email: string, options: { name: string; workspace?: string; owner?: boolean }) => {
      const created = await perform('createAdmin', { ...options, email, password: await readPassword() });
      report(admin, created, `${email} can sign in as an admin.`);
    });

  admin
    .command('reset-password <email>')
    .description("set a user's password and end their sessions")
    .addHelpText('after', PASSWORD_HELP)
    .action(async (email: string) => {
      const user = await perform('resetPassword', { email, password: await readPassword() });
      const warning = user.disabled && 'The user is disabled: "postern admin enable" lets them sign in.';
      const ssoWarning =
        user.needsSso &&
        'Their domain requires single sign-on: "postern sso optional" lets the password work.';
      report(
        admin,
        user,
        `${email} has a new password, and is signed out everywhere.`,
        warning || ssoWarning,
      );
    });

  admin
    .command('grant <email>')
    .description('make a user an admin of a workspace')
    .option('--workspace <id or name>', 'needed when there are several')
    .action(async (email: string, options: { workspace?: string }) => {
      report(admin, await perform('grantAdmin', { ...options, email }), `${email} is an admin.`);
    });

  admin
    .command('enable <email>')
    .description('let a disabled user sign in again')
    .action(async (email: string) => {
      report(admin, await perform('enableUser', { email }), `${email} is enabled.`);
    });
}
