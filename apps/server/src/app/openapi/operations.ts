import { describeGuards } from '@postern/guards';
import type { AnyTRPCProcedure } from '@trpc/server';
import { ZodType, z } from 'zod';
import type { FileRoute } from '../../platform/http/file-routes.ts';
import { asJson, type Components, objectOf, type Schema, typeName } from './schemas.ts';

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description: string;
  /** Left out where the document's own applies. */
  security?: object[];
  parameters: object[];
  requestBody?: object;
  responses: Record<string, object>;
}

const BYTES = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };

export const PARAMETERS = {
  IdempotencyKey: {
    name: 'Idempotency-Key',
    in: 'header',
    description: 'A random value. The same call under the same key within a day gets the first answer.',
    schema: { type: 'string', minLength: 1, maxLength: 255 },
  },
  FileName: {
    name: 'X-File-Name',
    in: 'header',
    required: true,
    description: "The file's name, percent-encoded.",
    schema: { type: 'string' },
  },
};

function parameter(name: keyof typeof PARAMETERS): object {
  return { $ref: `#/components/parameters/${name}` };
}

function inputOf({ _def: { inputs } }: AnyTRPCProcedure): ZodType {
  const [first = z.object({}), ...more] = inputs.filter((parser) => parser instanceof ZodType);
  return more.reduce((all, next) => all.and(next), first);
}

function outputOf({ _def: definition }: AnyTRPCProcedure): ZodType | undefined {
  return 'output' in definition && definition.output instanceof ZodType ? definition.output : undefined;
}

/** Who may call it, as its guards say. */
function accessOf(procedure: AnyTRPCProcedure): Pick<Operation, 'description' | 'security' | 'parameters'> {
  const guards = describeGuards(procedure);
  if (!guards.some(({ kind }) => kind === 'authed'))
    return { description: 'Needs no credential.', security: [], parameters: [] };
  const parameters = procedure._def.type === 'mutation' ? [parameter('IdempotencyKey')] : [];
  const { level, target, name } = guards.find(({ kind }) => kind === 'permission') ?? {};
  if (target === 'installation')
    return { description: "For the installation's owner.", security: [{ session: [] }], parameters };
  if (target === 'membership') return { description: 'Needs a level anywhere in the workspace.', parameters };
  const orRole = name === 'assessor' || name === 'moderator' ? `, or an assignment as ${name}` : '';
  const words = target?.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const description = level ? `Needs the level \`${level}\` on the ${words}${orRole}.` : 'Needs no level.';
  return { description, parameters };
}

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** As a POST, also if it is a query: generators handle a JSON body well, and JSON in a URL badly. */
export function describeProcedure(
  components: Components,
  path: string,
  procedure: AnyTRPCProcedure,
): Operation {
  const name = typeName(path);
  const isQuery = procedure._def.type === 'query';
  const output = outputOf(procedure);
  const data = output ? components.name(`${name}Output`, output, 'output') : isQuery && {};
  const result = data ? objectOf({ data }) : objectOf({});
  const access = accessOf(procedure);
  return {
    operationId: lowerFirst(name),
    tags: path.split('.', 1),
    summary: path,
    ...access,
    description: isQuery ? `${access.description} A query, which can also be a GET.` : access.description,
    requestBody: {
      required: true,
      content: asJson(components.name(`${name}Input`, inputOf(procedure), 'input')),
    },
    responses: {
      200: { description: 'Done.', content: asJson(components.add(`${name}Answer`, objectOf({ result }))) },
    },
  };
}

function parametersOf(url: string, { properties = {}, required = [] }: Schema): object[] {
  return Object.entries(properties).map(([name, schema]) => {
    const isInPath = url.split('/').includes(`:${name}`);
    return { name, in: isInPath ? 'path' : 'query', required: isInPath || required.includes(name), schema };
  });
}

/** `GET /admin/files/documents/:documentId` is `downloadDocumentsByDocumentId`. */
export function describeFileRoute(components: Components, { method, url, procedure }: FileRoute): Operation {
  const isUpload = method === 'POST';
  const verb = isUpload ? 'upload' : 'download';
  const route = url.replace('/admin/files', '');
  const name = typeName(verb + route.replaceAll(':', 'by-'));
  const output = outputOf(procedure);
  const access = accessOf(procedure);
  const json = output && asJson(components.name(`${name}Output`, output, 'output'));
  const file = {
    description: 'The file, named in `Content-Disposition`, with its own media type.',
    content: BYTES,
  };
  return {
    operationId: lowerFirst(name),
    tags: ['files'],
    summary: `${verb} ${route}`,
    ...access,
    parameters: [
      ...parametersOf(url, components.convert(`${name}Input`, inputOf(procedure), 'input')),
      ...(isUpload ? [parameter('FileName')] : []),
      ...access.parameters,
    ],
    requestBody: isUpload
      ? { required: true, description: 'The file itself, not a form.', content: BYTES }
      : undefined,
    responses: { 200: json || isUpload ? { description: 'Done.', content: json } : file },
  };
}
