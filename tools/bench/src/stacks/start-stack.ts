import { fork } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { join } from 'node:path';
import type { StackName } from './procedure.ts';

export interface StackState {
  port: number;
  cpuMicroseconds: number;
  /** Whether the limiter is deciding in memory, and how often it has begun to. */
  redisIsLost: boolean;
  redisLosses: number;
}

export interface Stack {
  name: StackName;
  port: number;
  state(): Promise<StackState>;
  stop(): Promise<void>;
}

/** Its request log goes to a file in `folder`. With `profileFolder`, it leaves a CPU profile there. */
export async function startStack(
  name: StackName,
  env: NodeJS.ProcessEnv,
  folder: string,
  profileFolder: string | undefined,
): Promise<Stack> {
  const child = fork(new URL('serve-stack.js', import.meta.url), [name], {
    env: { ...env, NODE_ENV: 'production' },
    execArgv: profileFolder
      ? ['--cpu-prof', `--cpu-prof-dir=${profileFolder}`, `--cpu-prof-name=${name}.cpuprofile`]
      : [],
    stdio: ['ignore', openSync(join(folder, `${name}.log`), 'a'), 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');

  async function nextState(): Promise<StackState> {
    const [state] = await Promise.race([once(child, 'message'), ended.then(() => [])]);
    if (!state) throw new Error(`The ${name} stack has ended`);
    return state;
  }

  return {
    name,
    port: (await nextState()).port,
    state() {
      child.send('state');
      return nextState();
    },
    async stop() {
      if (child.connected) child.disconnect();
      await ended;
    },
  };
}
