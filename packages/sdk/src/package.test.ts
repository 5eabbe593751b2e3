import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { PDF_BYTES } from '@postern/server/testing/seed';
import { useServer } from '@postern/server/testing/use-server';
import { expect, it, onTestFinished } from 'vitest';
import { startProxy } from './testing/proxy.ts';
import { addAccount, addService } from './testing/service.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const EXAMPLE = join(ROOT, 'examples/deliver-report.mjs');
const server = useServer();

it('runs the example on the built package, and charges once though the answer is dropped', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'postern-example-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'Report.pdf'), PDF_BYTES);
  const { uid, balance } = await addAccount(server, 10);
  const proxy = await startProxy(server.url, 'credits.charge', ['drop']);
  const env = { POSTERN_URL: proxy.url, POSTERN_CREDENTIAL: (await addService(server, 'write')).credential };

  const { stdout } = await promisify(execFile)(process.execPath, [EXAMPLE, join(folder, 'Report.pdf'), uid], {
    env,
  });
  const printed = JSON.parse(stdout);
  expect([printed.balance, await balance()]).toEqual([9, 9]);
  expect(proxy.seen.map(({ body }) => body)).toEqual([proxy.seen[0]!.body, proxy.seen[0]!.body]);
  const { documents } = await server.holderOf(printed.url).api.company.report.query();
  expect(documents.map(({ fileName }) => fileName)).toEqual(['Report.pdf']);
});

it('shows that same example in the README', () => {
  expect(readFileSync(join(ROOT, 'README.md'), 'utf8')).toContain(readFileSync(EXAMPLE, 'utf8'));
});

it('has declarations that import no package and hold no any', () => {
  const files = readdirSync(join(ROOT, 'dist'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.d.ts'),
  );
  const code = files
    .map((name) => readFileSync(join(ROOT, 'dist', name), 'utf8').replace(/\/\*[\s\S]*?\*\//g, ''))
    .join('\n');
  expect(code).toContain('"credits.charge"');
  expect(code.match(/(from |import\()['"][^.].*|<reference.*|\bany\b/g)).toBeNull();
});
