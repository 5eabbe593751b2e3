import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

execFileSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', '../../prisma/schema'], {
  stdio: 'inherit',
  // Generating needs no schema engine, but Prisma downloads one unless this names an existing file.
  env: { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
});

// The client does not say where a relation leads, and the workspace-bound client must know.
const schemaFolder = new URL('../../../prisma/schema/', import.meta.url);
const schema = readdirSync(schemaFolder).map((name) => readFileSync(new URL(name, schemaFolder), 'utf8'));
const models = new Map(
  [...schema.join('\n').matchAll(/^model (\w+) \{(.*?)^\}/gms)].map(([, name, body]) => [name, body]),
);
const relations = [...models].map(([name, body]) => {
  const fields = [...body.matchAll(/^\s*(\w+)\s+(\w+)/gm)].map(([, field, type]) => [field, type]);
  return [name, Object.fromEntries(fields.filter(([, type]) => models.has(type)))];
});
writeFileSync(
  new URL('../src/generated/relations.ts', import.meta.url),
  `export const RELATIONS = ${JSON.stringify(Object.fromEntries(relations), null, 2)} as const;\n`,
);
