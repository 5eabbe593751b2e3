import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort, startDaemon } from './daemon.ts';
import { requireProgram } from './programs.ts';

export interface TestRedis {
  url: string;
  port: number;
  /** Runs one command through redis-cli, and gives its output. */
  command(...words: string[]): Promise<string>;
  /** `kill -9`. The data is lost. */
  kill(): Promise<void>;
  /** Kills it if it runs, and starts an empty one on the same port. */
  restart(): Promise<void>;
  /** Connections stay open and nothing answers, until `thaw`. */
  freeze(): void;
  thaw(): void;
  stop(): Promise<void>;
}

export interface TestRedisCluster {
  nodes: TestRedis[];
  /** For `new Cluster(addresses)`. */
  addresses: { host: string; port: number }[];
  stop(): Promise<void>;
}

const HOST = '127.0.0.1';

async function redisCli(...args: string[]): Promise<string> {
  const cli = join(dirname(requireProgram('redis')), 'redis-cli');
  return (await promisify(execFile)(cli, args)).stdout.trim();
}

/** A new Redis on a free loopback port. It saves nothing. */
export async function startRedis(extraArgs: string[] = []): Promise<TestRedis> {
  const folder = mkdtempSync(join(tmpdir(), 'postern-redis-'));
  const port = await freePort();
  const args = ['--bind', HOST, '--port', `${port}`, '--save', '', '--dir', folder, ...extraArgs];
  const launch = () => startDaemon(requireProgram('redis'), args, { ready: /Ready to accept connections/ });
  let daemon = await launch();
  const kill = (): Promise<void> => daemon.stop('SIGKILL');

  return {
    url: `redis://${HOST}:${port}`,
    port,
    command: (...words) => redisCli('-h', HOST, '-p', `${port}`, ...words),
    kill,
    async restart() {
      await kill();
      daemon = await launch();
    },
    freeze: () => void daemon.child.kill('SIGSTOP'),
    thaw: () => void daemon.child.kill('SIGCONT'),
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Three primaries that share the slots. */
export async function startRedisCluster(): Promise<TestRedisCluster> {
  const startNode = async (): Promise<TestRedis> =>
    startRedis(['--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`]);
  const nodes = await Promise.all([startNode(), startNode(), startNode()]);
  await redisCli('--cluster', 'create', ...nodes.map(({ port }) => `${HOST}:${port}`), '--cluster-yes');
  for (const node of nodes) {
    while (!(await node.command('CLUSTER', 'INFO')).includes('cluster_state:ok')) await delay(100);
  }

  return {
    nodes,
    addresses: nodes.map(({ port }) => ({ host: HOST, port })),
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
    },
  };
}
