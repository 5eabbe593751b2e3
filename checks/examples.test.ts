import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../packages/testkit/src/postgres.ts';
import { startRedis } from '../packages/testkit/src/redis.ts';
import { emptyFolder, pack, REPOSITORY, removeFolders, run } from './testing/outside.ts';

const tarballs: Record<string, string> = {};

beforeAll(async () => {
  await run(REPOSITORY, process.execPath, ['scripts/turbo.mjs', 'run', 'build', '--filter=./packages/*']);
  for (const name of ['guards', 'sdk'])
    tarballs[`@postern/${name}`] = await pack(join(REPOSITORY, 'packages', name));
});
afterAll(removeFolders);

/** Installs an example with plain npm, away from the checkout, with the packed libraries. */
async function install(example: string) {
  const project = emptyFolder();
  cpSync(join(REPOSITORY, 'packages/guards/examples', example), project, { recursive: true });
  const { dependencies } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  const packed = Object.keys(dependencies).flatMap((name) => tarballs[name] ?? []);
  await run(project, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packed]);
  return project;
}

/** Gives the number of tests that passed. A failure rejects. */
async function passedTests(project: string, env = {}) {
  const output = await run(project, 'sh', ['-c', 'npm test 2>&1'], { NO_COLOR: '1', ...env });
  return Number(/^(?:. pass|Tests:) +(\d+)/m.exec(output)?.[1]);
}

describe("the guards' examples", () => {
  it('run on Next.js', async () => {
    expect(await passedTests(await install('nextjs'), { NEXT_TELEMETRY_DISABLED: '1' })).toBe(2);
  });

  it('compile as CommonJS and run under Jest, and mix with the ES modules', async () => {
    const project = await install('commonjs');
    expect(await passedTests(project)).toBe(5);
    const mixed = `const required = require('@postern/guards');
      import('@postern/guards').then((imported) => console.log(
        imported.describeGuards([required.publicBecause('mixed')]).length,
        new required.GuardError('forbidden') instanceof imported.GuardError,
        required.authed === imported.authed,
      ))`;
    expect(await run(project, process.execPath, ['-e', mixed], { NO_COLOR: '1' })).toBe('1 true false');
  });

  it('run on workerd', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    expect(await passedTests(await install('workerd'), { REDIS_URL: redis.url })).toBe(3);
  });

  it('run on Node', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    expect(await passedTests(await install('node'), { DATABASE_URL: postgres.url })).toBe(9);
  });
});
