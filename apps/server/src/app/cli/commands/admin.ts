import type { Command } from 'commander';
import { refuseCommonPassword } from '../../../modules/identity/index.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { StartupError } from '../../../platform/startup-error.ts';
import { perform } from '../perform.ts';
import { readPassword, report } from '../terminal.ts';

const PASSWORD_HELP = '\nThe password is asked for, or read from standard input.';

/** A script that pipes a password in gets only a warning, so that it keeps working. */
async function choosePassword(email: string): Promise<string> {
  const password = await readPassword();
  await refuseCommonPassword(password, [email]).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    if (process.stdin.isTTY) throw new StartupError(error.message);
    console.error(`Warning: ${error.message}`);
  });
  return password;
}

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
      const created = await perform('createAdmin', {
        ...options,
        email,
        password: await choosePassword(email),
      });
      report(admin, created, `${email} can sign in as an admin.`);
    });

  admin
    .command('reset-password <email>')
    .description("set a user's password and end their sessions")
    .addHelpText('after', PASSWORD_HELP)
    .action(async (email: string) => {
      const user = await perform('resetPassword', { email, password: await choosePassword(email) });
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
    .command('remove-factors <email>')
    .description("remove a user's passkeys, authenticator and recovery codes, and end their sessions")
    .action(async (email: string) => {
      const done = `${email} has no second factor, and is signed out everywhere.`;
      report(
        admin,
        await perform('removeFactors', { email }),
        done,
        'If one is required, they add it when they next sign in.',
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
