import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { StartupError } from '../../startup-error.ts';
import { assertRoom } from '../disk-room.ts';
import { syncPath, syncTree } from '../sync-to-disk.ts';

/** Of the PostgreSQL inside the pinned PGlite. */
const MAJOR_VERSION = '19';
const NEW_CLUSTER_BYTES: number = 48 * 1024 * 1024;

// Without these, initdb fills 128 MiB of buffers each time it runs PostgreSQL.
const CREATE = `const [library, folder] = process.argv.slice(1);
  const { PGlite } = require(library);
  PGlite.create(folder, { initDbStartParams: ['-c', 'shared_buffers=4MB'] }).then((made) => made.close());`;

/** Made beside its place and then renamed, so that an interrupted first start leaves no half database. */
async function createCluster(folder: string): Promise<void> {
  const [parent, prefix] = [dirname(folder), `${basename(folder)}.new`];
  for (const name of fs.readdirSync(parent).filter((name) => name.startsWith(prefix)))
    fs.rmSync(join(parent, name), { recursive: true, force: true, maxRetries: 5 });
  assertRoom(parent, NEW_CLUSTER_BYTES);

  const draft = fs.mkdtempSync(join(parent, prefix));
  const library = createRequire(import.meta.url).resolve('@electric-sql/pglite');
  // A process of its own gives the memory back, and needs less without the optimising compiler.
  await promisify(execFile)(process.execPath, ['--liftoff-only', '--eval', CREATE, library, draft]);
  syncTree(draft);
  fs.renameSync(draft, folder);
  syncPath(parent);
}

/** Makes sure that `folder` holds a database which this PGlite can open. */
export async function prepareCluster(folder: string): Promise<void> {
  if (!fs.existsSync(folder)) await createCluster(folder);
  const found = fs.readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (found === MAJOR_VERSION) return;
  throw new StartupError(
    `The database in ${folder} is in the format of PostgreSQL ${found}, and this Postern has ${MAJOR_VERSION}. ` +
      'Nothing was changed. Run "postern backup create" with the Postern that wrote it, move that folder away, ' +
      'and run "postern backup restore" with this one.',
  );
}
