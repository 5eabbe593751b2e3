import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '@postern/testkit/postgres';
import { lacks } from '@postern/testkit/programs';

/** Prepares one migrated database for tests to copy: on PostgreSQL when it is installed, otherwise embedded. */
export default async function setup() {
  // Several projects share this set-up, and the first one does the work.
  if (process.env.POSTERN_TEST_FOLDER) return;
  const folder = mkdtempSync(join(tmpdir(), 'postern-test-'));
  process.env.POSTERN_TEST_FOLDER = folder;
  const postgres = lacks('postgres') ? undefined : await startPostgres();
  if (postgres) process.env.POSTERN_TEST_POSTGRES = postgres.url;

  // In a process of its own, which gives the embedded database's memory back.
  execFileSync(process.execPath, ['--conditions=@postern/source', '--import=tsx', 'create-template.ts'], {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    stdio: 'inherit',
  });

  return async () => {
    await postgres?.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
