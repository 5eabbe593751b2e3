import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADA_HEADERS, listen } from './testing/harness.ts';

const packageRoot = dirname(import.meta.dirname);
const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');

test('the example of the README compiles and guards', async () => {
  const folder = mkdtempSync(join(import.meta.dirname, 'testing/readme-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const example = readFileSync(join(packageRoot, 'README.md'), 'utf8').match(/```ts\n(.+?)```/s)![1]!;
  writeFileSync(join(folder, 'app.ts'), example);
  copyFileSync(join(import.meta.dirname, 'testing/readme/db.ts'), join(folder, 'db.ts'));
  const config = { extends: join(packageRoot, 'tsconfig.json'), include: ['app.ts'], exclude: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  execFileSync(process.execPath, [tsc, '-p', folder], { stdio: 'inherit' });

  const { url } = await listen((await import(join(folder, 'app.ts'))).server);
  const publish = (postId: string, credential: object = ADA_HEADERS) =>
    fetch(`${url}/publish`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...credential },
      body: JSON.stringify({ postId }),
    });
  expect((await publish('mine', {})).status).toBe(401);
  expect((await publish('theirs')).status).toBe(403);
  expect(await (await publish('mine')).json()).toEqual({ result: { data: 'Ada published mine' } });
  for (let count = 2; count < 60; count++) expect((await publish('mine')).status).toBe(200);
  expect((await publish('mine')).status).toBe(429);
});

test('the recipes quote the examples as they are', () => {
  const recipes = readFileSync(join(packageRoot, 'docs/recipes.md'), 'utf8');
  const quotes = [...recipes.matchAll(/```ts\n\/\/ (examples\/\S+)\n(.+?)```/gs)];
  const unindented = (code: string) => code.replace(/^ +/gm, '');
  expect(quotes.length).toBeGreaterThan(10);
  for (const [, file, code] of quotes) {
    expect(unindented(readFileSync(join(packageRoot, file!), 'utf8'))).toContain(unindented(code!));
  }
});
