import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Prisma } from './generated/prisma/client.ts';

const sources = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^(platform|modules|app)\/.*(?<!\.test|\.fixture)\.ts$/.test(path))
  .map((path) => ({
    part: /^(modules\/)?\w+/.exec(path)![0],
    text: readFileSync(join(import.meta.dirname, path), 'utf8'),
  }));

const WRITTEN_BY_TRIGGER = ['Revision'];

// A workspace's client refuses nested writes, so a write always names its table.
it.each(Object.values(Prisma.ModelName))('one module writes %s', (table) => {
  const delegate = table[0]!.toLowerCase() + table.slice(1);
  const write = new RegExp(
    `\\b${delegate}\\s*\\.(create|update|upsert|delete)\\w*\\(|(INSERT INTO|UPDATE|DELETE FROM) "${table}"`,
  );
  expect([...new Set(sources.filter(({ text }) => write.test(text)).map(({ part }) => part))]).toHaveLength(
    WRITTEN_BY_TRIGGER.includes(table) ? 0 : 1,
  );
});
