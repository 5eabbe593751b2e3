import { describeGuards } from '@postern/guards';
import type { AnyTRPCProcedure } from '@trpc/server';
import { z } from 'zod';
import { ENDPOINTS, FILE_ROUTES } from '../app/router.ts';
import { PDF_BYTES, seedCandidate, seedDocument } from './seed.ts';
import type { TestServer } from './server.ts';

type Fields = Record<string, unknown>;
export type Values = Fields & { inputs: Record<string, Fields> };
type Fetch = TestServer['owner']['fetch'];

export interface Call {
  /** `links.issue`, or `POST /admin/files/documents`. */
  name: string;
  url: string;
  isMutation: boolean;
  procedure: AnyTRPCProcedure;
  guards: ReturnType<typeof describeGuards>;
  send(fetch: Fetch, input: Fields | undefined): Promise<Response>;
}

function describeProcedure(procedure: AnyTRPCProcedure) {
  return { procedure, isMutation: procedure._def.type === 'mutation', guards: describeGuards(procedure) };
}

const procedureCalls = ENDPOINTS.flatMap(({ prefix, router }) =>
  Object.entries<AnyTRPCProcedure>(router._def.procedures).map(([name, procedure]): Call => {
    const url = `${prefix}/${name}`;
    const send: Call['send'] = (fetch, input) => {
      const body = JSON.stringify(input);
      if (procedure._def.type === 'query')
        return fetch(body ? `${url}?input=${encodeURIComponent(body)}` : url);
      return fetch(url, { method: 'POST', body, headers: { 'content-type': 'application/json' } });
    };
    return { name, url, send, ...describeProcedure(procedure) };
  }),
);

const fileCalls = FILE_ROUTES.map(({ method, url, procedure }): Call => {
  // A fixture's `inputs` may give the route a `fileName` and `bytes` of its own.
  const send: Call['send'] = (fetch, { fileName = 'walk.pdf', bytes = PDF_BYTES, ...input } = {}) => {
    const path = url.replace(/:(\w+)/g, (_match, key) => encodeURIComponent(String(input[key])));
    const upload = method === 'POST' && {
      body: bytes as Buffer,
      headers: { 'x-file-name': String(fileName) },
    };
    return fetch(`${path}?${new URLSearchParams(input as Record<string, string>)}`, { method, ...upload });
  };
  return { name: `${method} ${url}`, url, send, ...describeProcedure(procedure) };
});

/** Every procedure and file route of the server. */
export const CALLS = [...procedureCalls, ...fileCalls];

const BY_FORMAT: Fields = {
  email: 'walk@example.com',
  date: '2099-01-01',
  'date-time': '2099-01-01T00:00:00Z',
};

export function example(schema: z.core.JSONSchema.JSONSchema, values: Fields): unknown {
  const [option] = schema.anyOf ?? schema.oneOf ?? [];
  if (option) return example(option, values);
  if (schema.enum) return schema.enum[0];
  if ('const' in schema) return schema.const;
  const part = (inner: unknown) => example(inner as typeof schema, values);

  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        (schema.required ?? []).map((key) => [key, values[key] ?? part(schema.properties?.[key])]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => part(schema.items));
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 1, 1);
    case 'boolean':
      return true;
    default:
      return BY_FORMAT[schema.format ?? ''] ?? 'walk'.padEnd(schema.minLength ?? 0, 'x');
  }
}

export function inputSchemaOf({ procedure }: Call) {
  const [parser] = procedure._def.inputs as z.ZodType[];
  return parser && z.toJSONSchema(parser, { io: 'input', unrepresentable: 'any' });
}

/** The smallest valid input, with real ids wherever `values` has one under the field's name. */
export function inputFor(call: Call, values: Values) {
  const schema = inputSchemaOf(call);
  return schema && { ...(example(schema, values) as Fields), ...values.inputs[call.name] };
}

const fixtures = import.meta.glob<(server: TestServer, values: Values) => Promise<Partial<Values>>>(
  '../**/walk.fixture.ts',
  { eager: true, import: 'default' },
);

/** One of everything in the owner's workspace. A feature adds its own in a `walk.fixture.ts`. */
export async function seedValues(server: TestServer): Promise<Values> {
  const { owner, workspaceId } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const documentId = await seedDocument(owner, candidateId);
  await owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
  const subject = { subjectType: 'candidate', subjectId: candidateId } as const;
  const entity = { entityType: 'candidate', entityId: candidateId } as const;
  const recipient = { audience: 'candidate', targetId: candidateId } as const;
  const link = await owner.api.links.issue.mutate(recipient);
  const note = await owner.api.notes.create.mutate({ ...subject, body: 'A note' });
  const invitation = await owner.api.members.invite.mutate({
    ...entity,
    email: 'new@example.com',
    level: 'read',
  });
  const member = await server.addUser('read', { engagementId, candidateId });

  const core: Values = {
    ...{ workspaceId, engagementId, candidateId, documentId, ...subject, ...entity, ...recipient },
    ...{ linkId: link.id, noteId: note.id, memberInvitationId: invitation.id, userId: member.id },
    inputs: { 'links.issue': { audience: 'company', targetId: engagementId, contactName: 'Walk' } },
  };
  let values = core;
  for (const fixture of Object.values(fixtures)) {
    const added = await fixture(server, core);
    values = { ...values, ...added, inputs: { ...values.inputs, ...added.inputs } };
  }
  return values;
}
