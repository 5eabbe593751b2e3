import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EVENT_TYPES } from '@postern/contract/events';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { generateApi } from 'swagger-typescript-api';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { staffClient } from '../../testing/clients.ts';
import { PDF_BYTES } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';
import { CALLS, inputFor, seedValues } from '../../testing/walk.ts';

const server = useServer();
const STAFF_CALLS = CALLS.filter(({ url }) => /^\/admin\/(trpc|files)\//.test(url));
let text: string;
let key: string;

beforeAll(async () => {
  const { services } = server.owner.api;
  const { id } = await services.create.mutate({
    workspaceId: server.workspaceId,
    name: 'Made-up',
    level: 'write',
  });
  ({ key } = await services.createKey.mutate({ serviceId: id }));
  const response = await staffClient(server.url, { authorization: `Bearer ${key}` }).fetch(
    '/admin/openapi.json',
  );
  expect(response.headers.get('content-type')).toContain('application/json');
  text = await response.text();
});

it('is for staff only', async () => {
  expect((await server.stranger().fetch('/admin/openapi.json')).status).toBe(401);
  expect(await (await server.owner.fetch('/admin/openapi.json')).text()).toBe(text);
});

it('is valid OpenAPI 3.1 to an outside validator, and every reference resolves', async () => {
  const validator = new Validator();
  expect(await validator.validate(JSON.parse(text))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  expect(() => validator.resolveRefs()).not.toThrow();
});

it('has every procedure, file route and event, and nothing that only JavaScript can read', () => {
  const { paths, webhooks, components } = JSON.parse(text);
  const urls = STAFF_CALLS.map(({ url }) => url.replace(/:(\w+)/g, '{$1}'));
  expect(Object.keys(paths).sort()).toEqual([...new Set(urls)].sort());
  for (const url of urls.filter((one) => one.includes('{'))) {
    const parameters: { in: string; name: string }[] = (paths[url].get ?? paths[url].post).parameters;
    const named = parameters.filter((one) => one.in === 'path');
    expect(named.map(({ name }) => `{${name}}`).sort(), url).toEqual(url.match(/\{\w+\}/g)!.sort());
  }
  const ids = text.match(/"operationId":"\w+"/g)!;
  expect(new Set(ids).size).toBe(ids.length);
  expect(Object.keys(webhooks)).toEqual([...EVENT_TYPES, 'webhook.test']);
  expect(JSON.stringify(components.schemas.EventsListOutput)).toContain('schemas/DocumentReleasedEvent');
  expect(components.responses.Conflict['x-reasons']).toContain('external_id_taken');
  expect(paths['/admin/trpc/links.issue'].post.description).toContain('`write`');
  expect(paths['/admin/trpc/ratings.save'].post.description).toContain('assignment as assessor');
  expect(text).not.toMatch(/\\p\{|"additionalProperties":false|9007199254740991/);
});

it('describes what each query really takes and answers', async () => {
  const document = JSON.parse(text);
  const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } });
  ajv.addSchema({ components: { schemas: document.components.schemas } }, 'api');
  const faults = (content: Record<string, { schema: { $ref: string } }>, value: unknown) =>
    ajv.validate(`api${content['application/json']!.schema.$ref}`, value) ? null : ajv.errorsText();
  const values = await seedValues(server);
  const statuses = new Set<number>();

  for (const call of STAFF_CALLS.filter(({ url, isMutation }) => !isMutation && url.includes('/trpc/'))) {
    const { requestBody, responses } = document.paths[call.url].post;
    const input = inputFor(call, values) ?? {};
    expect(faults(requestBody.content, input), call.name).toBeNull();
    for (const client of [server.owner, server.stranger()]) {
      const headers = { 'content-type': 'application/json' };
      const response = await client.fetch(call.url, { method: 'POST', headers, body: JSON.stringify(input) });
      const described = responses[response.status];
      const { content } = document.components.responses[described.$ref?.split('/').at(-1)] ?? described;
      expect(faults(content, await response.json()), call.name).toBeNull();
      statuses.add(response.status);
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 401]));
});

it('gives an outside generator a client that delivers a report and learns that it was read', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'postern-client-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The generator's other client, which uses fetch, turns an uploaded file into JSON.
  const options = { httpClientType: 'axios', output: false, silent: true, moduleNameFirstTag: true } as const;
  const { files } = await generateApi({ spec: JSON.parse(text), ...options });
  writeFileSync(join(folder, 'client.ts'), files[0]!.fileContent);
  symlinkSync(new URL('../../../node_modules', import.meta.url), join(folder, 'node_modules'));
  const { Api } = await import(join(folder, 'client.ts'));
  const securityWorker = () => ({ headers: { authorization: `Bearer ${key}` } });
  const client = new Api({ secure: true, securityWorker, proxy: false });
  const dataOf = async <Data = { id: string }>(call: Promise<{ data: { result: { data: Data } } }>) =>
    (await call).data.result.data;

  const { workspaceId } = server;
  const job = { workspaceId, title: 'Buyer', companyName: 'Example Ltd', externalId: 'job-1' };
  const { id: engagementId } = await dataOf(client.engagements.engagementsCreate(job));
  const { id: targetId } = await dataOf(
    client.candidates.candidatesCreate({ engagementId, name: 'Ada Brandt' }),
  );
  const upload = await client.files.uploadDocuments(
    { subjectType: 'candidate', subjectId: targetId },
    new Blob([PDF_BYTES]),
    { headers: { 'x-file-name': 'Report.pdf' } },
  );
  const documentId = upload.data.id;
  await client.documents.documentsRelease({ documentId, audience: 'candidate' });
  const recipient = { audience: 'candidate', targetId };
  const { url } = await dataOf<{ url: string }>(client.links.linksIssue(recipient));

  const read = await server.holderOf(url).fetch(`/portal/files/candidate/documents/${documentId}`);
  expect(Buffer.from(await read.arrayBuffer())).toEqual(Buffer.from(PDF_BYTES));
  expect(await dataOf(client.events.eventsList({ workspaceId, types: ['report.read'] }))).toMatchObject({
    items: expect.arrayContaining([
      expect.objectContaining({ data: expect.objectContaining({ documentId }) }),
    ]),
  });
  const download = await client.files.downloadDocumentsByDocumentId(documentId, { format: 'arraybuffer' });
  expect(Buffer.from(download.data)).toEqual(Buffer.from(PDF_BYTES));
  await expect(client.links.linksIssue(recipient)).rejects.toMatchObject({
    response: { status: 409, data: { error: { data: { reason: 'link_exists' } } } },
  });
});
