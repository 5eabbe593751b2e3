import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort, startDaemon } from '../../packages/testkit/src/daemon.ts';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

// What the surrounding pnpm and test runner put there would let the checkout help.
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|VITEST|NODE_(ENV|PATH))/i.test(name)),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

export async function run(cwd: string, command: string, args: string[], env = {}) {
  const options = { cwd, env: { ...ENV, ...env }, maxBuffer: 2 ** 26 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

const folders: string[] = [];

export function emptyFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'postern-install-')));
  return folders.at(-1)!;
}

export function removeFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** An empty project into which plain npm has installed `specs`. */
export async function projectWith(...specs: string[]) {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', ['install', '--prefer-offline', ...specs]);
  return folder;
}

export async function pack(folder: string) {
  const destination = emptyFolder();
  const output = await run(folder, 'npm', ['pack', '--pack-destination', destination]);
  return join(destination, output.split('\n').at(-1)!);
}

export const ADMIN = { email: 'admin@example.com', password: 'a made-up password' };

/** Runs `npx postern serve` in the project, and signs in. */
export async function serve(project: string) {
  const PORT = String(await freePort());
  const env = { ...ENV, PORT, ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
  // A process group of its own, since npx does not pass a signal on to its grandchild.
  const daemon = await startDaemon('npx', ['postern', 'serve'], {
    cwd: project,
    env,
    detached: true,
    ready: /Postern is running/,
  });
  const stop = () => void process.kill(-daemon.child.pid!, 'SIGKILL');
  const url = `http://127.0.0.1:${PORT}`;

  const post = (path: string, input: object, cookie = '') =>
    fetch(`${url}/admin/trpc/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify(input),
    });
  const cookie = (await post('auth.login', ADMIN)).headers.get('set-cookie')!.split(';')[0]!;
  async function dataOf(response: Response) {
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).result.data;
  }
  const mutate = async (path: string, input: object) => dataOf(await post(path, input, cookie));
  const query = async (path: string, input = {}) =>
    dataOf(
      await fetch(`${url}/admin/trpc/${path}?input=${encodeURIComponent(JSON.stringify(input))}`, {
        headers: { cookie },
      }),
    );
  const workspaceId: string = (await query('auth.me')).workspaces[0].id;
  return { url, cookie, workspaceId, mutate, query, stop };
}
