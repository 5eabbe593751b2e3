import { readFileSync } from 'node:fs';
import { misfits } from './misfits.ts';
import { type Operation, readOperations, readRefusals, type Schema } from './read-api.ts';

/** One thing that callers may rely on: an operation, a refusal or an export. */
export interface Entry extends Pick<Operation, 'input' | 'output'> {
  name: string;
}

export const SNAPSHOT: URL = new URL('../../surface.jsonl', import.meta.url);

// From the source's text, since types leave no trace at run time.
const EXPORTS =
  /^export (?:(?:type )?\{([^}]*)\}|(?:async )?(?:function|const|class|interface|type) (\w+))/gm;

function readExports(folder: string): string[] {
  const root = new URL(`../../../${folder}/`, import.meta.url);
  const { name, exports } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  return Object.entries<{ '@postern/source': string }>(exports).flatMap(([subpath, conditions]) =>
    [...readFileSync(new URL(conditions['@postern/source'], root), 'utf8').matchAll(EXPORTS)]
      .flatMap(([, list, declared]) => declared ?? list?.match(/\w+(?=\s*(,|$))/g) ?? [])
      .map((exported) => `export ${name}${subpath.slice(1)} ${exported}`),
  );
}

export async function readSurface(): Promise<Entry[]> {
  const refusals = Object.entries(await readRefusals()).map(([reason, code]) => `refusal ${reason} ${code}`);
  const names = [...refusals, ...readExports('guards'), ...readExports('sdk')].sort();
  return [
    ...readOperations().map(({ method, url, input, output }) => ({
      name: `${method} ${url}`,
      input,
      output,
    })),
    ...names.map((name) => ({ name })),
  ];
}

export function readSnapshot(): Entry[] {
  return readFileSync(SNAPSHOT, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function inputChanges(before: Schema | undefined, after: Schema | undefined): string[] {
  if (!after) return [];
  if (before) return misfits(before, after, 'input');
  return 'default' in after ? [] : ['input is needed now'];
}

function outputChanges(before: Schema | undefined, after: Schema | undefined): string[] {
  if (!before) return [];
  return after ? misfits(after, before, 'output') : ['output is gone'];
}

/** What would break a caller who was written against `before`. Additions are not among them. */
export function breakingChanges(before: Entry[], after: Entry[]): string[] {
  const present = new Map(after.map((entry) => [entry.name, entry]));
  return before.flatMap(({ name, input, output }) => {
    const now = present.get(name);
    if (!now) return [`${name} is gone`];
    return [...inputChanges(input, now.input), ...outputChanges(output, now.output)].map(
      (change) => `${name}: ${change}`,
    );
  });
}
