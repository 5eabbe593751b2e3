import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveCommand } from '@postern/server/testing/command';
import { OWNER_EMAIL, PASSWORD } from '@postern/server/testing/server';
import { freePort } from '@postern/testkit/daemon';
import { onTestFinished } from 'vitest';

/** The built `postern serve`, which keeps its port and its data folder from one start to the next. */
export interface Replica {
  url: string;
  port: number;
  start(): Promise<void>;
  /** `kill -9`. */
  kill(): Promise<void>;
  isRunning(): boolean;
  exitCode(): number | null | undefined;
  /** What it has printed since its last start. */
  output(): string;
}

const HEAP_MEBIBYTES = 256;

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'postern-drill-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function createReplica(settings: Record<string, string> = {}): Promise<Replica> {
  const port = await freePort();
  const env = {
    PORT: String(port),
    DATA_DIR: temporaryFolder(),
    ADMIN_EMAIL: OWNER_EMAIL,
    ADMIN_PASSWORD: PASSWORD,
    TRUSTED_PROXIES: '127.0.0.1',
    LOG_LEVEL: 'warn',
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MEBIBYTES}`,
    ...settings,
  };
  let daemon: Awaited<ReturnType<typeof serveCommand>> | undefined;
  const kill = async (): Promise<void> => daemon?.stop('SIGKILL');
  onTestFinished(kill);

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    async start() {
      daemon = await serveCommand(env);
    },
    kill,
    isRunning: () => daemon?.child.exitCode === null && daemon.child.signalCode === null,
    exitCode: () => daemon?.child.exitCode,
    output: () => daemon?.output() ?? '',
  };
}

/** The messages of the errors that it has logged, to explain a breach. */
export function errorsOf(replica: Replica): string[] {
  const lines = replica.output().split('\n');
  return lines
    .filter((line) => /"level":(50|60|"error"|"fatal")|FATAL/.test(line))
    .map((line) => line.slice(0, 900));
}
