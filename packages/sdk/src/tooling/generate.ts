// Writes src/generated from the server's router. Going through JSON Schema leaves plain types, with
// nothing of Prisma, Zod or the server in them.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import type { Kind } from '../procedures.ts';
import { isForServices, type Operation, readOperations, readRefusals } from './read-api.ts';

const FOLDER = new URL('../generated/', import.meta.url);

function kindOf({ method, input, output }: Operation): Kind {
  if (method === 'POST') return input?.properties?.idempotencyKey ? 'keyed' : 'mutation';
  return output?.properties?.nextCursor ? 'list' : 'query';
}

function objectOf(properties: Record<string, unknown>): JSONSchema {
  return { type: 'object', properties, required: Object.keys(properties) } as JSONSchema;
}

function signatureOf({ method, input, output }: Operation): JSONSchema {
  const required = input?.required?.filter((name) => name !== 'idempotencyKey');
  return objectOf({
    input: input ? { ...input, required } : { tsType: 'undefined' },
    output: output ?? { tsType: method === 'GET' ? 'unknown' : 'undefined' },
  });
}

function declare(name: string, members: [string, JSONSchema][]): Promise<string> {
  const options = { bannerComment: '', additionalProperties: false, ignoreMinAndMaxItems: true };
  return compile(objectOf(Object.fromEntries(members)), name, options);
}

function under(prefix: string, operations: Operation[]): [string, Operation][] {
  return operations
    .filter(({ url }) => url.startsWith(prefix))
    .map((operation) => [operation.url.slice(prefix.length), operation]);
}

const operations = readOperations(isForServices);
const procedures = under('/admin/trpc/', operations);
const files = (method: Operation['method']): [string, JSONSchema][] =>
  under('/admin/files', operations).flatMap(([route, operation]) =>
    operation.method === method ? [[route, signatureOf(operation)]] : [],
  );
const kinds = Object.fromEntries(procedures.map(([path, operation]) => [path, kindOf(operation)]));

const source = [
  await declare(
    'Procedures',
    procedures.map(([path, operation]) => [path, signatureOf(operation)]),
  ),
  await declare('Uploads', files('POST')),
  await declare('Downloads', files('GET')),
  `export interface Refusals ${JSON.stringify(await readRefusals(), null, 2)}\n`,
  `export const KINDS = ${JSON.stringify(kinds, null, 2)} as const;\n`,
];

mkdirSync(FOLDER, { recursive: true });
writeFileSync(new URL('api.ts', FOLDER), source.join('\n'));
// The contract is private, so the published package needs its own copy.
copyFileSync(
  new URL(import.meta.resolve('@postern/contract/service-credential')),
  new URL('service-credential.ts', FOLDER),
);
