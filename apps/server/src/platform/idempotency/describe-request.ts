import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { readUpload } from '../http/read-upload.ts';

function withSortedKeys(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** The same text for the same call, in whatever order its fields come. */
export function describeCall(path: string, input: unknown): string {
  return JSON.stringify([path, input], withSortedKeys);
}

/** Reads the body, so call it only once the guards have passed. */
export async function describeFile(request: FastifyRequest): Promise<string> {
  const { fileName, bytes } = await readUpload(request);
  return JSON.stringify([fileName, createHash('sha256').update(bytes).digest('hex')]);
}
