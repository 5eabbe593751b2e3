import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres/open-postgres.ts';

type Location = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

const INSUFFICIENT_PRIVILEGE = '42501';

/** Connects, and leaves the tables as they are. */
export async function connectDatabase({ DATABASE_URL, DATA_DIR }: Location): Promise<Database> {
  if (DATABASE_URL) return openPostgres(DATABASE_URL);
  return (await import('./embedded/open-embedded.ts')).openEmbedded(DATA_DIR);
}

export async function openDatabase(location: Location): Promise<Database> {
  const database = await connectDatabase(location);
  await migrate(database).catch(async (error: NodeJS.ErrnoException) => {
    await database.close();
    if (error.code !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new StartupError(
      `DATABASE_URL: ${error.message}. The role needs USAGE and CREATE on its schema, and must own Postern's tables.`,
    );
  });
  return database;
}
