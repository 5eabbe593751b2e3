import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PDF_BYTES } from '@postern/server/testing/seed';
import { useServer } from '@postern/server/testing/use-server';
import { lacks, requireProgram } from '@postern/testkit/programs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startProxy } from './testing/proxy.ts';
import { addService } from './testing/service.ts';

const MANUAL = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8');
const server = useServer();
const cwd = mkdtempSync(join(tmpdir(), 'postern-manual-'));
let key: string;

beforeAll(async () => {
  key = await (await addService(server, 'write')).addKey();
});
afterAll(() => rmSync(cwd, { recursive: true }));

function exampleIn(language: string): string {
  return MANUAL.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
}

function run(program: string, args: string[], url = server.url) {
  const env = { PATH: process.env.PATH, POSTERN_URL: url, POSTERN_KEY: key };
  const running = promisify(execFile)(program, args, { cwd, env });
  onTestFinished(() => void running.child.kill());
  return running;
}

it.skipIf(lacks('curl', 'jq'))(
  "delivers a report with the manual's curl, and stops at a refusal",
  async () => {
    writeFileSync(join(cwd, 'Report.pdf'), PDF_BYTES);
    const { stdout } = await run('bash', ['-c', exampleIn('bash')]);
    const company = server.holderOf(stdout.trim());
    const { documents } = await company.api.company.report.query();
    const file = await company.fetch(`/portal/files/company/documents/${documents[0]!.id}`);
    expect(Buffer.from(await file.arrayBuffer())).toEqual(Buffer.from(PDF_BYTES));

    const { stderr } = await run('bash', ['-c', exampleIn('bash')]).catch((error) => error);
    expect(JSON.parse(stderr.slice(stderr.indexOf('{')))).toMatchObject(JSON.parse(exampleIn('json')));
    expect(await server.prisma.engagement.count({ where: { externalId: 'job-17' } })).toBe(1);
  },
);

it.skipIf(lacks('python'))(
  "delivers once with the manual's Python though an answer is lost, and hears of the read",
  async () => {
    writeFileSync(join(cwd, 'Bericht für Ada.pdf'), PDF_BYTES);
    const proxy = await startProxy(server.url, 'files/documents', ['drop', 'cut']);
    const running = run(
      requireProgram('python'),
      ['-c', exampleIn('python'), 'Bericht für Ada.pdf'],
      proxy.url,
    );
    const link = await Promise.race([once(running.child.stdout!, 'data'), running]);

    const candidate = server.holderOf(String(link).trim());
    const { documents } = await candidate.api.candidate.report.query();
    expect(proxy.seen).toHaveLength(3);
    expect(documents.map(({ fileName }) => fileName)).toEqual(['Bericht für Ada.pdf']);
    await (await candidate.fetch(`/portal/files/candidate/documents/${documents[0]!.id}`)).arrayBuffer();
    expect((await running).stdout).toMatch(/\nRead at \d{4}-/);
  },
);
