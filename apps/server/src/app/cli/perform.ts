import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FolderInUseError } from '../../platform/db/folder-lock.ts';
import { createLogger } from '../../platform/log.ts';
import { openServices } from '../../platform/services.ts';
import { readSettings } from '../../platform/settings.ts';
import { StartupError } from '../../platform/startup-error.ts';
import { FEATURES } from '../features.ts';
import { askServer, runTask } from './control-socket.ts';
import type { Tasks } from './tasks/all-tasks.ts';

type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Runs a task here or, while a server has the embedded database, in that server. */
export async function perform<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[1],
): Promise<Output<Name>> {
  const settings = readSettings(process.env);
  const { DATABASE_URL, DATA_DIR } = settings;
  // Run from the wrong folder, a command would otherwise succeed on a new and empty database.
  if (name !== 'createAdmin' && !DATABASE_URL && !existsSync(join(DATA_DIR, 'database'))) {
    throw new StartupError(
      `There is no database in ${DATA_DIR}. Set DATA_DIR or DATABASE_URL as for the server.`,
    );
  }

  const services = await openServices(settings, createLogger(settings, process.stderr), FEATURES).catch(
    (error: unknown) => {
      if (!(error instanceof FolderInUseError)) throw error;
    },
  );
  try {
    return (await (services
      ? runTask(services, name, input)
      : askServer(settings, name, input))) as Output<Name>;
  } finally {
    await services?.close();
  }
}
