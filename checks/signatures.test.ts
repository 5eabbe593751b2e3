import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildRelease, CHECKOUT } from '../packages/testkit/src/release.ts';
import { removeFolders, run } from './testing/outside.ts';
import { type Edit, signatureBreaks } from './testing/release/compare-signatures.ts';

let release: string;

beforeAll(async () => {
  release = await buildRelease();
});
afterAll(removeFolders);

it("today's packages break no program written against the release", async () => {
  const packages = ['--filter=@postern/guards', '--filter=@postern/sdk'];
  await run(CHECKOUT, process.execPath, ['scripts/turbo.mjs', 'run', 'build', ...packages]);
  expect(signatureBreaks(release, CHECKOUT)).toBe('');
});

it('compares every type that the release exports', async () => {
  const program = readFileSync(new URL('testing/release/old-program.ts', import.meta.url), 'utf8');
  const types = ['guards/src/index.ts', 'guards/src/firebase.ts', 'sdk/src/index.ts']
    .map((file) => readFileSync(join(release, 'packages', file), 'utf8'))
    .flatMap((source) => [...source.matchAll(/(?<=\btype |^export interface )(\w+|\{[^}]*\})/gm)])
    .filter(({ input, index }) => !input.slice(0, index).endsWith('import type '))
    .flatMap(([names]) => names.match(/\w+/g)!);
  expect(types).toEqual(expect.arrayContaining(['Limiter', 'FirebaseConnection', 'Postern']));
  expect(types.filter((name) => !new RegExp(`old\\w+\\.${name}\\b`).test(program))).toEqual([]);
});

const LIMITER = 'guards/limiter/types.d.ts';
const CREATE_LIMITER = 'guards/limiter/create-limiter.d.ts';
const TOKENS = 'guards/auth/tokens.d.ts';

it('accepts additions', () => {
  const additions: Edit[] = [
    ['guards/index.d.ts', /$/, 'export declare function added(): void;'],
    [TOKENS, 'hashToken(token: string', '$& | Uint8Array, salt?: string'],
    [LIMITER, 'windowMs: number;', '$& cost?: number;'],
    [LIMITER, "'redis'", "$& | 'postgres'"],
    [CREATE_LIMITER, 'maxKeys?: number', 'postgres?: object; $& | bigint'],
    [CREATE_LIMITER, '): Limiter', '$& & { reset(key: string): void }'],
    ['guards/events.d.ts', 'type GuardEvent =', "$& { type: 'added' } |"],
    ['guards/events.d.ts', 'hop: string;', '$& port?: number;'],
    ['sdk/error.d.ts', "timeout: 'TIMEOUT';", "$& added: 'ADDED';"],
    ['sdk/generated/api.d.ts', 'interface Procedures {', "$& 'added.get': { input: undefined; output: 1 };"],
    ['sdk/generated/api.d.ts', /balance: number;/g, '$& added: string;'],
  ];
  expect(signatureBreaks(release, release, additions)).toBe('');
});

it.each<[string, Edit, string]>([
  ['a required parameter', [TOKENS, 'hashToken(token: string', '$&, salt: string'], 'hashToken'],
  ['a wider result', [TOKENS, 'createToken(): string', '$& | null'], 'createToken'],
  ['a dropped option', [CREATE_LIMITER, 'maxKeys?: number;', ''], 'maxKeys'],
  ['a dropped option of a generic', ['guards/with-permission.d.ts', 'describe?: string;', ''], 'describe'],
  [
    'a narrower option of a generic',
    ['guards/with-permission.d.ts', 'describe?: string', "describe?: 'a'"],
    'withPermission',
  ],
  ['a dropped parameter', ['guards/request.d.ts', ', peerAddress?: string', ''], 'fromFetch'],
  ['a narrower parameter of a method', [LIMITER, 'key: string', "key: 'a'"], 'check'],
  ['a method that a limiter of your own lacks', [LIMITER, 'close()', 'reset(): void; $&'], 'reset'],
  ['a dropped member of an open union', [LIMITER, "'memory' | ", ''], 'memory'],
  ['a narrower option of the SDK', ['sdk/client.d.ts', 'string | URL', 'URL'], 'url'],
  [
    'a changed answer of the SDK',
    ['sdk/generated/api.d.ts', /balance: number/g, 'balance: string'],
    'balance',
  ],
])('refuses %s', (_name, edit, complaint) => {
  expect(signatureBreaks(release, release, [edit])).toContain(complaint);
});
