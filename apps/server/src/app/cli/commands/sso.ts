import type { Command } from 'commander';
import { perform } from '../perform.ts';
import { report } from '../terminal.ts';

export function addSsoCommands(program: Command): void {
  const sso = program.command('sso').description('get back in when single sign-on fails');

  sso
    .command('optional [domain]')
    .description('stop requiring single sign-on, for one domain or for all')
    .action(async (domain: string | undefined) => {
      const result = await perform('stopRequiringSso', { domain });
      const names = result.domains.join(', ');
      report(
        sso,
        result,
        names ? `Other ways in work again for ${names}.` : 'Single sign-on was not required there.',
      );
    });

  sso
    .command('unlink [email]')
    .description("forget a user's account at the provider, so that their next sign-in is matched by address")
    .option('--all', 'for every user')
    .action(async (email: string | undefined, { all = false }: { all?: boolean }) => {
      if (all === Boolean(email)) sso.error('Give either an address or --all.');
      const result = await perform('unlinkSso', { email });
      report(sso, result, `Users unlinked: ${result.count}.`);
    });
}
