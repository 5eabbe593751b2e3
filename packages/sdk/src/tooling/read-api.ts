import { readdirSync } from 'node:fs';
import type { Failure } from '@postern/contract/errors';
import { describeGuards, GuardError, type GuardReason } from '@postern/guards';
import { ENDPOINTS, FILE_ROUTES } from '@postern/server/router';
import type { AnyTRPCProcedure } from '@trpc/server';
import { ZodType, z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

export interface Operation {
  /** Such as `/admin/trpc/links.issue` or `/admin/files/documents`. */
  url: string;
  method: 'GET' | 'POST';
  input?: Schema | undefined;
  output?: Schema | undefined;
}

const GUARD_REASONS: GuardReason[] = [
  'unauthenticated',
  'forbidden',
  'rate_limited',
  'auth_unavailable',
  'maintenance',
];

function toSchema(parser: unknown, io: 'input' | 'output'): Schema | undefined {
  if (!(parser instanceof ZodType)) return undefined;
  const { $schema, $defs, ...schema } = z.toJSONSchema(parser, { io, unrepresentable: 'any' });
  // A schema that refers to itself, such as "any JSON", is left open at that place.
  return JSON.parse(JSON.stringify(schema), (_key, value) =>
    value instanceof Object && '$ref' in value ? {} : value,
  ) as Schema;
}

function describe(url: string, procedure: AnyTRPCProcedure, method: Operation['method']): Operation {
  const { _def: definition } = procedure;
  const inputs = definition.inputs
    .map((parser) => toSchema(parser, 'input'))
    .filter((schema) => schema !== undefined);
  const input: Schema | undefined = inputs.length > 1 ? { allOf: inputs } : inputs[0];
  return { url, method, input, output: toSchema('output' in definition && definition.output, 'output') };
}

/** Every procedure and file route of the server, or those that `include` picks. */
export function readOperations(
  include: (url: string, procedure: AnyTRPCProcedure) => boolean = () => true,
): Operation[] {
  const procedures = ENDPOINTS.flatMap(({ prefix, router }) =>
    Object.entries<AnyTRPCProcedure>(router._def.procedures).map(([path, procedure]) => ({
      url: `${prefix}/${path}`,
      method: procedure._def.type === 'query' ? ('GET' as const) : ('POST' as const),
      procedure,
    })),
  );
  return [...procedures, ...FILE_ROUTES]
    .filter(({ url, procedure }) => include(url, procedure))
    .map(({ url, procedure, method }) => describe(url, procedure, method))
    .sort((first, second) => first.url.localeCompare(second.url, 'en'));
}

/** What a level can open. The rest is for strangers, for a person's own account, or for the installation's owner. */
export function isForServices(url: string, procedure: AnyTRPCProcedure): boolean {
  const isGranted = describeGuards(procedure).some(
    (guard) => guard.kind === 'permission' && guard.target !== 'installation',
  );
  return url.startsWith('/admin/') && (isGranted || url === '/admin/trpc/auth.me');
}

/** The code of each refusal, by its reason. */
export async function readRefusals(): Promise<Record<string, string>> {
  const folder = new URL('.', import.meta.resolve('@postern/contract/errors'));
  const files = readdirSync(folder).filter((name) => /^[\w-]+\.ts$/.test(name));
  const modules = await Promise.all(files.map((name) => import(new URL(name, folder).href)));
  const failures = modules
    .flatMap(Object.entries<Record<string, Failure>>)
    .flatMap(([name, table]) => (name.endsWith('Failures') ? Object.values(table) : []));
  const all = [...failures, ...GUARD_REASONS.map((reason) => new GuardError(reason))];
  return Object.fromEntries(all.map(({ reason, code }) => [reason, code]));
}
