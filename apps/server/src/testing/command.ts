import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { freePort, startDaemon } from '@postern/testkit/daemon';

const BUILT_COMMAND = fileURLToPath(new URL('../../dist/postern.js', import.meta.url));

type Env = Record<string, string | undefined>;

/** Runs the built `postern` to its end. */
export function runCommand(args: string[], env: Env, stdin = '') {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { PATH: process.env.PATH, ...env } };
    const child = execFile(process.execPath, [BUILT_COMMAND, ...args], options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(stdin);
  });
}

/** Starts the built `postern serve` in a process of its own. */
export async function serveCommand(env: Env) {
  const PORT = env.PORT ?? String(await freePort());
  const daemon = await startDaemon(process.execPath, [BUILT_COMMAND, 'serve'], {
    env: { PATH: process.env.PATH, ...env, PORT },
    ready: /Postern is running[\s\S]*http\S+\n/,
  });
  return { ...daemon, url: `http://127.0.0.1:${PORT}` };
}
