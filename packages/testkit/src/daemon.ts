import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import getPort from 'get-port';

export interface Daemon {
  child: ChildProcess;
  /** Everything it has printed so far. */
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface DaemonOptions extends SpawnOptions {
  /** It counts as started once its output matches. */
  ready: RegExp;
}

const START_TIMEOUT_MS = 90_000;

export function freePort(): Promise<number> {
  return getPort({ host: '127.0.0.1' });
}

/** Starts a long-running program, and makes sure that it does not outlive this process. */
export async function startDaemon(command: string, args: string[], options: DaemonOptions): Promise<Daemon> {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));

  let output = '';
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(kill, START_TIMEOUT_MS);
    let started = false;
    const collect = (chunk: Buffer): void => {
      output += chunk;
      if (started || !options.ready.test(output)) return;
      started = true;
      clearTimeout(timer);
      resolve();
    };
    child.stdout?.on('data', collect);
    child.stderr?.on('data', collect);
    child.once('error', reject);
    child.once('close', () => {
      clearTimeout(timer);
      reject(new Error(`${command} ended before it was ready:\n${output}`));
    });
  });

  return {
    child,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, 'exit');
    },
  };
}
