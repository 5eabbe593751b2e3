import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startDaemon } from './daemon.ts';
import { requireProgram } from './programs.ts';

export interface TestPgBouncer {
  /** The given database, through the pooler. */
  url: string;
  stop(): Promise<void>;
}

/** PgBouncer in session mode, in front of a PostgreSQL that asks for no password. */
export async function startPgBouncer(databaseUrl: string, ...settings: string[]): Promise<TestPgBouncer> {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'postern-pgbouncer-'));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = session',
    // It refuses to run as root.
    ...(process.getuid?.() === 0 ? ['user = nobody'] : []),
    ...settings,
  ];
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(file, `${lines.join('\n')}\n`);
  const daemon = await startDaemon(requireProgram('pgbouncer'), [file], { ready: /process up/ });

  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      await daemon.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
