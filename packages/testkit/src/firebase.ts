import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startDaemon } from './daemon.ts';
import { requireProgram } from './programs.ts';

export interface AuthEmulator {
  /** The settings that point a server at it. firebase-admin reads the host from `process.env` as well. */
  env: Record<'FIREBASE_PROJECT_ID' | 'FIREBASE_AUTH_EMULATOR_HOST' | 'NODE_ENV', string>;
  /** Calls a method of the Identity Toolkit, such as `signUp`, as the project's owner. */
  accounts(method: string, body: object): Promise<Record<string, string>>;
  stop(): Promise<void>;
}

// A project whose id starts with "demo-" needs no account and reaches no real service.
const PROJECT = 'demo-postern';

export async function startAuthEmulator(): Promise<AuthEmulator> {
  const folder = mkdtempSync(join(tmpdir(), 'postern-firebase-'));
  const address = async () => ({ host: '127.0.0.1', port: await freePort() });
  const emulators = {
    auth: await address(),
    hub: await address(),
    logging: await address(),
    ui: { enabled: false },
  };
  writeFileSync(join(folder, 'firebase.json'), JSON.stringify({ emulators }));
  // These keep the program from looking for news, updates or a cloud's metadata server.
  const offline = { CI: '1', NO_UPDATE_NOTIFIER: '1', METADATA_SERVER_DETECTION: 'none' };
  const daemon = await startDaemon(
    requireProgram('firebase'),
    ['emulators:start', '--only', 'auth', '--project', PROJECT],
    {
      cwd: folder,
      env: { ...process.env, ...offline, XDG_CONFIG_HOME: folder, TMPDIR: folder },
      ready: /All emulators ready/,
    },
  );
  const host = `127.0.0.1:${emulators.auth.port}`;

  return {
    env: { FIREBASE_PROJECT_ID: PROJECT, FIREBASE_AUTH_EMULATOR_HOST: host, NODE_ENV: 'development' },
    async accounts(method, body) {
      const response = await fetch(`http://${host}/identitytoolkit.googleapis.com/v1/accounts:${method}`, {
        method: 'POST',
        headers: { authorization: 'Bearer owner', 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as Record<string, string>;
    },
    async stop() {
      await daemon.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
