import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { perform } from '../perform.ts';
import { readPassword, report, wholeNumber } from '../terminal.ts';

interface CreateOptions {
  name: string;
  email: string;
  credits: number;
  workspace?: string;
  askPassword?: boolean;
}

export function addAccountCommands(program: Command): void {
  const account = program.command('account').description('manage customer accounts');

  account
    .command('create')
    .description('create an account, with a link at which the customer chooses a password')
    .requiredOption('--name <name>', "the customer's name")
    .requiredOption('--email <email>', "the customer's address")
    .option('--credits <amount>', 'the opening balance', wholeNumber, 0)
    .option('--workspace <id or name>', 'needed when there are several')
    .option('--ask-password', 'make no link: ask for the password, or read it from standard input')
    .action(async ({ askPassword, ...options }: CreateOptions) => {
      const password = askPassword ? await readPassword() : undefined;
      const created = await perform('createAccount', { ...options, password });
      report(
        account,
        created,
        created.passwordUrl && `Choose a password at ${created.passwordUrl}`,
        created.uid,
      );
    });

  account
    .command('top-up')
    .description('add credits')
    .argument('<uid>')
    .argument('<amount>', 'whole credits', wholeNumber)
    .option('--key <key>', 'such as an invoice number: a repeat with the same key books nothing')
    .option('--note <text>', "stands on the customer's statement")
    .action(async (uid: string, amount: number, { key, note }: { key?: string; note?: string }) => {
      const booked = await perform('topUp', { uid, amount, note, idempotencyKey: key ?? randomUUID() });
      report(account, booked, `The balance is ${booked.balance}.`);
    });

  for (const [verb, status, description] of [
    ['suspend', 'suspended', 'end its sessions, and refuse sign-ins and charges'],
    ['activate', 'active', 'undo a suspension'],
  ] as const) {
    account
      .command(`${verb} <uid>`)
      .description(description)
      .action(async (uid: string) => {
        const changed = await perform('setAccountStatus', { uid, status });
        report(account, changed, `${changed.uid} is ${status}.`);
      });
  }

  account
    .command('export <uid>')
    .description('print everything held about the customer, as JSON')
    .option('--output <file>', 'write a new file that only you can read instead')
    .action(async (uid: string, { output }: { output?: string }) => {
      const held = JSON.stringify(await perform('exportAccount', { uid }), null, 2);
      if (!output) return console.log(held);
      writeFileSync(output, held, { flag: 'wx', mode: 0o600 });
      report(account, { path: resolve(output) }, resolve(output));
    });

  account
    .command('erase <uid>')
    .description("erase the customer for good; the UID and the ledger's amounts stay")
    .requiredOption('--confirm <uid>', 'the UID once more')
    .action(async (uid: string, { confirm }: { confirm: string }) => {
      const erased = await perform('eraseAccount', { uid, confirmUid: confirm });
      report(account, erased, `${erased.uid} is erased.`);
    });

  program
    .command('unblock')
    .description("lift a block on customers' sign-ins")
    .argument('<uid or address>', "an account's UID, or an IP address")
    .action(async (target: string) => {
      const lifted = await perform('unblock', { target });
      report(program, lifted, `${target} is not blocked. Failed sign-ins forgotten: ${lifted.forgotten}.`);
    });
}
