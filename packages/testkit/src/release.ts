import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type Daemon, freePort, startDaemon } from './daemon.ts';

export interface RunningPostern extends Daemon {
  url: string;
}

/** The commit whose callers and stored data must keep working. */
export const RELEASE = 'b0377b32faf8221446c7b3266ddf32fbb80c8a67';
export const CHECKOUT: string = fileURLToPath(new URL('../../..', import.meta.url));

const COMMAND = 'apps/server/dist/postern.js';

async function run(cwd: string, command: string, args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 }).catch(
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
  return stdout.trim();
}

/** The folder of the release, installed and built. The first call needs the git history and a registry. */
export async function buildRelease(): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'postern-ci');
  const folder = join(cache, `release-${RELEASE.slice(0, 7)}`);
  if (existsSync(folder)) return folder;

  // Made beside its place and then renamed, so that nobody finds half a build.
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  // With the surrounding pnpm's variables, the release's script would skip the build.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_execpath|pnpm_|VITEST|NODE_(ENV|PATH))/i.test(name),
    ),
  );
  try {
    await run(CHECKOUT, 'git', ['archive', '--output', join(draft, 'source.tar'), RELEASE], env);
    await run(draft, 'tar', ['-xf', 'source.tar'], env);
    await run(draft, process.execPath, ['scripts/prepare.mjs'], env);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** Runs the built `postern` command of `root`, which is the release's folder or `CHECKOUT`, with only these settings. */
export function runPostern(root: string, args: string[], settings: NodeJS.ProcessEnv): Promise<string> {
  return run(root, process.execPath, [COMMAND, ...args], settings);
}

/** Like `runPostern`, for `postern serve`. Without `PORT` it takes a free one. */
export async function servePostern(
  root: string,
  settings: NodeJS.ProcessEnv & { DATA_DIR: string },
): Promise<RunningPostern> {
  const PORT = settings.PORT ?? String(await freePort());
  const daemon = await startDaemon(process.execPath, [COMMAND, 'serve'], {
    cwd: root,
    env: { ...settings, PORT },
    ready: /Postern is running/,
  });
  return { ...daemon, url: `http://127.0.0.1:${PORT}` };
}
