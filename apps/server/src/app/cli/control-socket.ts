import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, request } from 'node:http';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartupError } from '../../platform/startup-error.ts';
import { storeOf } from '../../platform/unbound.ts';
import { explain } from './explain.ts';
import { TASKS } from './tasks/all-tasks.ts';
import type { Task } from './tasks/define-task.ts';

type Answer = { output: unknown } | { error: string };

// The limit of macOS. Node cuts a longer path short without a word.
const MAX_SOCKET_PATH_BYTES = 103;

function socketPathOf({ DATA_DIR }: Settings): string | undefined {
  const path = join(DATA_DIR, 'control', 'socket');
  return process.platform === 'win32' || Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES ? undefined : path;
}

export function runTask(services: Services, name: string, input: unknown): Promise<unknown> {
  const task = Object.entries(TASKS).find(([known]) => known === name)?.[1] as
    | Task<unknown, unknown>
    | undefined;
  if (!task) throw new StartupError('The running server is of another release. Restart it, then try again.');
  return task(services, input);
}

async function answer(services: Services, call: IncomingMessage): Promise<string> {
  try {
    return JSON.stringify({ output: await runTask(services, call.url?.slice(1) ?? '', await json(call)) });
  } catch (error) {
    return JSON.stringify({ error: explain(error) });
  }
}

/**
 * Runs commands for those who cannot open the embedded database while this process has it. Only the
 * user who can read that database reaches the socket. Returns the way to stop.
 */
export async function serveCommands(services: Services): Promise<() => Promise<unknown>> {
  const path = socketPathOf(services.settings);
  if (!path || storeOf(services).database.kind !== 'embedded') return async () => {};

  const server = createServer(async (call, response) => response.end(await answer(services, call)));
  try {
    mkdirSync(dirname(path), { recursive: true });
    chmodSync(dirname(path), 0o700);
    // This process holds the folder's lock, so a socket there is left from a crash.
    rmSync(path, { force: true });
    await once(server.listen(path), 'listening');
  } catch (err) {
    services.log.warn({ err }, 'Commands will need this server to be stopped');
  }
  return () => new Promise((resolve) => server.close(resolve));
}

export async function askServer(settings: Settings, name: string, input: unknown): Promise<unknown> {
  const socketPath = socketPathOf(settings);
  const unreachable = new StartupError(
    `Another Postern process has the database in ${settings.DATA_DIR} and takes no commands. ` +
      'Wait until it has started or finished, or stop it, and run this again.',
  );
  if (!socketPath) throw unreachable;

  const call = request({ socketPath, method: 'POST', path: `/${name}`, agent: false }).end(
    JSON.stringify(input),
  );
  const [response] = await once(call, 'response').catch((error: NodeJS.ErrnoException) => {
    if (error.syscall === 'connect') throw unreachable;
    throw new StartupError(
      'The server stopped before it answered. The audit log shows whether the change was made.',
    );
  });
  const result = (await json(response)) as Answer;
  if ('error' in result) throw new StartupError(result.error);
  return result.output;
}
