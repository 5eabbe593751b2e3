import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '@postern/testkit/postgres';
import { startRedis } from '@postern/testkit/redis';
import pg from 'pg';
import { type Database, openDatabase } from './postern.ts';

/** A migrated database, and the environment of a server that uses it. */
export interface Installation {
  database: Database;
  env: { DATABASE_URL: string; DATA_DIR: string; REDIS_URL: string; PORT: string };
}

/** The programs and files of one run. */
export interface Site {
  folder: string;
  redisUrl: string;
  versions: string;
  /** An empty database, for a server that migrates it itself. */
  createDatabase(name: string): Promise<Installation['env']>;
  install(name: string): Promise<Installation>;
  close(): Promise<void>;
}

export async function openSite(): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'postern-bench-'));
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const admin = new pg.Client(postgres.url);
  await admin.connect();
  const postgresVersion = (await admin.query('SHOW server_version')).rows[0].server_version.split(' ')[0];
  const redisVersion = /redis_version:(\S+)/.exec(await redis.command('INFO', 'server'))?.[1];
  const databases: Database[] = [];

  async function createDatabase(name: string): Promise<Installation['env']> {
    await admin.query(`CREATE DATABASE "${name}"`);
    const DATABASE_URL = new URL(name, postgres.url).href;
    return { DATABASE_URL, DATA_DIR: join(folder, name), REDIS_URL: redis.url, PORT: '0' };
  }

  return {
    folder,
    redisUrl: redis.url,
    versions: `Node ${process.versions.node}, PostgreSQL ${postgresVersion}, Redis ${redisVersion}`,
    createDatabase,
    async install(name) {
      const env = await createDatabase(name);
      const database = await openDatabase(env);
      databases.push(database);
      return { database, env };
    },
    async close() {
      await Promise.all([admin.end(), ...databases.map((database) => database.close())]);
      await Promise.all([postgres.stop(), redis.stop()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
