import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

export interface Storage {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

export interface StorageOptions {
  /** The embedded database, even where PostgreSQL is installed. Creating one takes seconds. */
  embedded?: boolean;
  /** Without tables. */
  empty?: boolean;
}

const TEMPLATE = 'migrated';

async function createDatabase(name: string, template: string) {
  const url = new URL(process.env.POSTERN_TEST_POSTGRES!);
  const client = new pg.Client(url.href);
  await client.connect();
  await client.query(`CREATE DATABASE "${name}" TEMPLATE ${template}`).finally(() => client.end());
  url.pathname = name;
  return url.href;
}

export async function createTemplate(): Promise<Storage> {
  const DATA_DIR = join(process.env.POSTERN_TEST_FOLDER!, TEMPLATE);
  if (!process.env.POSTERN_TEST_POSTGRES) return { DATA_DIR };
  return { DATA_DIR, DATABASE_URL: await createDatabase(TEMPLATE, 'template0') };
}

/** The settings for a database and a data folder that no other test uses. */
export async function createStorage({ embedded, empty }: StorageOptions = {}): Promise<Storage> {
  const DATA_DIR = mkdtempSync(join(process.env.POSTERN_TEST_FOLDER!, 'data-'));
  if (process.env.POSTERN_TEST_POSTGRES && !embedded) {
    return { DATA_DIR, DATABASE_URL: await createDatabase(randomUUID(), empty ? 'template0' : TEMPLATE) };
  }
  const template = join(process.env.POSTERN_TEST_FOLDER!, TEMPLATE);
  if (!empty && existsSync(template)) cpSync(template, DATA_DIR, { recursive: true });
  return { DATA_DIR };
}
