import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort, startDaemon } from '../packages/testkit/src/daemon.ts';
import { expectMainJob, twoPagePdf } from './testing/main-job.ts';
import { emptyFolder, pack, projectWith, REPOSITORY, removeFolders, run, serve } from './testing/outside.ts';

// Everything is made from a fresh clone, so only what is committed counts.
const clone = emptyFolder();
let packed: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  await run(clone, 'git', ['clone', '--quiet', REPOSITORY, '.']);
  packed = await serve(await projectWith(await pack(clone)));
});
afterAll(() => {
  packed?.stop();
  removeFolders();
});

describe('the product', () => {
  it('does the main job when installed from npm pack', () => expectMainJob(packed));

  it('does the main job when installed from git', async () => {
    const server = await serve(await projectWith(`git+${pathToFileURL(REPOSITORY)}`));
    onTestFinished(server.stop);
    await expectMainJob(server);
  });
});

describe('the packed libraries', () => {
  const tarballs: Record<string, string> = {};
  let project: string;

  const write = (name: string, content: string | Buffer) => writeFileSync(join(project, name), content);
  function readmeExample(name: string) {
    const readme = readFileSync(join(project, `node_modules/@postern/${name}/README.md`), 'utf8');
    return /```[jt]s\n(.+?)```/s.exec(readme)![1]!;
  }

  beforeAll(async () => {
    for (const name of ['guards', 'sdk']) tarballs[name] = await pack(join(clone, 'packages', name));
    project = await projectWith(
      ...Object.values(tarballs),
      '@trpc/server@11',
      'zod@4',
      'typescript@5',
      '@types/node@20',
    );
    write(
      'app.ts',
      `${readmeExample('guards')}server.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('listening'));`,
    );
    const db = readFileSync(join(clone, 'packages/guards/src/testing/readme/db.ts'), 'utf8');
    write('db.ts', db.replace('../../index.ts', '@postern/guards'));
    write(
      'sdk.ts',
      `import type { Output } from '@postern/sdk';
      export const balance: Output<'credits.charge'>['balance'] = 1;
      // @ts-expect-error: it would pass if the types had decayed to any
      export const wrong: Output<'credits.charge'>['balance'] = 'one';`,
    );
    const compilerOptions = {
      strict: true,
      skipLibCheck: false,
      module: 'nodenext',
      target: 'esnext',
      rewriteRelativeImportExtensions: true,
    };
    write('tsconfig.json', JSON.stringify({ compilerOptions }));
    await run(project, 'npx', ['tsc']);
  });

  it.each(['guards', 'sdk'])('%s passes publint and are-the-types-wrong', async (name) => {
    const tool = (command: string, ...args: string[]) =>
      run(project, join(REPOSITORY, 'node_modules/.bin', command), args);
    expect(await tool('publint', 'run', '--strict', tarballs[name]!)).toContain('All good');
    expect(await tool('attw', tarballs[name]!)).toContain(`@postern/${name}`);
  });

  it("runs the guards' README example", async () => {
    const PORT = String(await freePort());
    const app = await startDaemon(process.execPath, ['app.js'], {
      cwd: project,
      env: { PORT },
      ready: /listening/,
    });
    onTestFinished(() => app.stop());
    const publish = async (postId: string, cookie = '') => {
      const headers = { 'content-type': 'application/json', cookie };
      return (
        await fetch(`http://127.0.0.1:${PORT}/publish`, {
          method: 'POST',
          headers,
          body: JSON.stringify({ postId }),
        })
      ).status;
    };
    expect([
      await publish('mine'),
      await publish('theirs', 'sid=ada-token'),
      await publish('mine', 'sid=ada-token'),
    ]).toEqual([401, 403, 200]);
  });

  it("runs the SDK's README example against the installed product", async () => {
    const { url, workspaceId, mutate } = packed;
    const { credential } = await mutate('services.create', {
      workspaceId,
      name: 'Example service',
      level: 'admin',
    });
    const customer = {
      name: 'Example Customer',
      email: 'customer@example.com',
      password: 'a made-up password',
    };
    const { uid } = await mutate('accounts.create', { workspaceId, ...customer, credits: 3 });
    write('deliver.mjs', readmeExample('sdk'));
    write('Report.pdf', await twoPagePdf());

    const env = { POSTERN_URL: url, POSTERN_CREDENTIAL: credential };
    const result = JSON.parse(await run(project, process.execPath, ['deliver.mjs', 'Report.pdf', uid], env));
    expect([result.balance, (await fetch(result.url)).status]).toEqual([2, 200]);
  });
});
