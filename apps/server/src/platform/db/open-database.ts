import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres.ts';

type Location = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

/** Connects, and leaves the tables as they are. */
export async function connectDatabase({ DATABASE_URL, DATA_DIR }: Location): Promise<Database> {
  if (!DATABASE_URL) return (await import('./embedded/open-embedded.ts')).openEmbedded(DATA_DIR);

  const database = openPostgres(DATABASE_URL);
  await database.query('SELECT 1').catch(async (error: NodeJS.ErrnoException) => {
    await database.close();
    throw new StartupError(`DATABASE_URL: PostgreSQL cannot be reached (${error.message || error.code}).`);
  });
  return database;
}

export async function openDatabase(location: Location): Promise<Database> {
  const database = await connectDatabase(location);
  await migrate(database).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  return database;
}
