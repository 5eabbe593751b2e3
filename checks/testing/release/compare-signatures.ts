import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyFolder, REPOSITORY } from '../outside.ts';

/** A file among the declarations, a text in it, and what replaces that. */
export type Edit = [file: string, from: string | RegExp, to: string];

const today = (name: string) => `import('#today/${name}/index.js')`;

/** Lists of names that callers are told may grow. The release's are read as if they had today's members too. */
const OPEN_UNIONS: Edit[] = [
  ['guards/errors.d.ts', 'type GuardReason =', `$& ${today('guards')}.GuardReason |`],
  [
    'guards/events.d.ts',
    'type GuardEvent =',
    `$& Exclude<${today('guards')}.GuardEvent, { type: Released['type'] }> | Released; type Released =`,
  ],
  ['guards/guard.d.ts', "kind: 'authed'", `$& | ${today('guards')}.GuardDescription['kind']`],
  ['guards/limiter/types.d.ts', "source: 'memory'", `$& | ${today('guards')}.Decision['source']`],
  ['sdk/error.d.ts', 'type ErrorReason =', `$& ${today('sdk')}.ErrorReason |`],
  [
    'sdk/error.d.ts',
    /type ErrorCode = .*/,
    `type ErrorCode = ${today('sdk')}.ErrorCode | (Refusals & Mishaps)[keyof Refusals | keyof Mishaps];`,
  ],
];

// The compiler lets a method's parameters get narrower, but not those of a function in a property.
const METHOD = /^( +\w+)(<.*>)?\((.*)\): (.*);$/gm;

function applyEdits(folder: string, edits: Edit[]) {
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(folder, file), 'utf8');
    if (text.replace(from, to) === text) throw new Error(`${file} has no ${from}`);
    writeFileSync(join(folder, file), text.replace(from, to));
  }
}

function copyDeclarations(root: string, folder: string) {
  for (const name of ['guards', 'sdk']) {
    cpSync(join(root, 'packages', name, 'dist'), join(folder, name), { recursive: true });
  }
}

/** The compiler's complaints when a program for `release` meets the built packages of `root`, after `edits`. */
export function signatureBreaks(release: string, root: string, edits: Edit[] = []) {
  const project = emptyFolder();
  const old = join(project, 'old');
  copyDeclarations(release, old);
  applyEdits(old, OPEN_UNIONS);
  applyEdits(
    old,
    ['guards/limiter/types.d.ts', 'guards/request.d.ts', 'sdk/types.d.ts'].map((file) => [
      file,
      METHOD,
      '$1: $2($3) => $4;',
    ]),
  );
  copyDeclarations(root, join(project, 'today'));
  applyEdits(join(project, 'today'), edits);

  // Both sides share one copy of tRPC, as they would in a program that upgrades.
  symlinkSync(join(REPOSITORY, 'packages/guards/node_modules'), join(project, 'node_modules'));
  cpSync(new URL('old-program.ts', import.meta.url), join(project, 'old-program.ts'));
  const write = (name: string, json: object) => writeFileSync(join(project, name), JSON.stringify(json));
  write('package.json', { type: 'module', imports: { '#today/*': './today/*' } });
  write('tsconfig.json', {
    extends: join(REPOSITORY, 'tsconfig.base.json'),
    compilerOptions: { typeRoots: [join(REPOSITORY, 'node_modules/@types')] },
    include: ['old-program.ts'],
  });
  const tsc = spawnSync(join(REPOSITORY, 'node_modules/.bin/tsc'), { cwd: project, encoding: 'utf8' });
  return tsc.status === 0 ? '' : `${tsc.stdout}${tsc.stderr}` || `tsc ended with ${tsc.error ?? tsc.signal}`;
}
