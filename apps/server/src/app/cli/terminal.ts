import { text } from 'node:stream/consumers';
import askHidden from '@inquirer/password';
import { type Command, InvalidArgumentError } from 'commander';
import { StartupError } from '../../platform/startup-error.ts';

/** Prints the result as JSON with `--json`, and otherwise as the lines that are not empty. */
export function report(command: Command, result: object, ...lines: (string | false | null)[]): void {
  console.log(
    command.optsWithGlobals().json ? JSON.stringify(result, null, 2) : lines.filter(Boolean).join('\n'),
  );
}

/** Never from an argument, which the process list and the shell's history would show. */
export async function readPassword(): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, '');

  const ask = (message: string): Promise<string> =>
    askHidden({ message }, { output: process.stderr }).catch(() => {
      throw new StartupError('Cancelled.');
    });
  const password = await ask('New password:');
  if (password !== (await ask('Once more:'))) throw new StartupError('The two passwords differ.');
  return password;
}

/** Refuses "1.000", which is one or a thousand depending on who typed it. */
export function wholeNumber(typed: string): number {
  if (!/^\d+$/.test(typed)) throw new InvalidArgumentError('Use digits only.');
  return Number(typed);
}
