import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createCertificate } from './certificate.ts';
import { freePort, startDaemon } from './daemon.ts';
import { requireProgram } from './programs.ts';

export interface TestPostgres {
  /** Points at the `postgres` database, as a superuser. */
  url: string;
  socketFolder: string;
  /** Shuts the server down and keeps its data, until `resume`. */
  halt(): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

export interface PostgresOptions {
  /** Syncs to disk. */
  durable?: boolean;
  /** Offers TLS, with a self-signed certificate. */
  tls?: boolean;
}

const NOBODY = 65_534;

/** A new PostgreSQL cluster on a free loopback port. */
export async function startPostgres({ durable, tls }: PostgresOptions = {}): Promise<TestPostgres> {
  const bin = dirname(realpathSync(requireProgram('postgres')));
  const folder = mkdtempSync(join(tmpdir(), 'postern-pg-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };

  const initArgs = [
    '-D',
    folder,
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C.UTF-8',
    '--no-sync',
  ];
  execFileSync(join(bin, 'initdb'), initArgs, { ...options, stdio: 'pipe' });

  if (tls) {
    createCertificate(folder, 'localhost');
    if (user) chownSync(join(folder, 'privkey.pem'), NOBODY, NOBODY);
  }

  const port = await freePort();
  const args = [
    '-D',
    folder,
    '-h',
    '127.0.0.1',
    '-p',
    `${port}`,
    '-k',
    folder,
    '-N',
    '300',
    ...(durable ? [] : ['-F']),
    ...(tls ? ['--ssl=on', '--ssl_cert_file=fullchain.pem', '--ssl_key_file=privkey.pem'] : []),
  ];
  const launch = () =>
    startDaemon(join(bin, 'postgres'), args, { ...options, ready: /ready to accept connections/ });
  let daemon = await launch();

  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    socketFolder: folder,
    halt: () => daemon.stop('SIGINT'),
    async resume() {
      daemon = await launch();
    },
    async stop() {
      await daemon.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
