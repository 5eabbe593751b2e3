import { setTimeout as delay } from 'node:timers/promises';
import { type Call, connect, timeCall } from '../http.ts';
import { quantile } from '../statistics.ts';
import { EXPECTED_ANSWER } from './procedure.ts';
import type { Stack } from './start-stack.ts';

export interface Load {
  connections: number;
  ms: number;
}

export interface Round {
  callsPerSecond: number;
  /** Of the Node process alone. */
  cpuMicrosecondsPerCall: number;
  medianMs: number;
}

const MAX_ATTEMPTS = 5;
const RECOVERY_MS = 500;

async function run(port: number, nextCall: () => Call, load: Load): Promise<{ times: number[]; ms: number }> {
  const clients = Array.from({ length: load.connections }, () => connect(port));
  const times: number[] = [];
  await Promise.all(clients.map((client) => timeCall(client, nextCall(), EXPECTED_ANSWER)));

  const startedAt = performance.now();
  await Promise.all(
    clients.map(async (client) => {
      do times.push(await timeCall(client, nextCall(), EXPECTED_ANSWER));
      while (performance.now() < startedAt + load.ms);
    }),
  );
  const ms = performance.now() - startedAt;
  await Promise.all(clients.map((client) => client.close()));
  return { times, ms };
}

/** A round counts only if Redis decided every call of it, since the limiter's fallback to memory is faster. */
export async function loadStack(stack: Stack, nextCall: () => Call, load: Load): Promise<Round> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const before = await stack.state();
    const { times, ms } = await run(stack.port, nextCall, load);
    const after = await stack.state();
    if (!before.redisIsLost && after.redisLosses === before.redisLosses) {
      const cpuMicroseconds = after.cpuMicroseconds - before.cpuMicroseconds;
      return {
        callsPerSecond: (times.length / ms) * 1000,
        cpuMicrosecondsPerCall: cpuMicroseconds / (times.length + load.connections),
        medianMs: quantile(times, 0.5),
      };
    }
    console.log('Redis missed its deadline, so the round is repeated.');
    await delay(RECOVERY_MS);
  }
  throw new Error(`Redis missed its deadline in ${MAX_ATTEMPTS} rounds running. The machine is too busy.`);
}
