import { inspect } from 'node:util';
import { PDF_BYTES, seedCandidate } from '@postern/server/testing/seed';
import { useServer } from '@postern/server/testing/use-server';
import { afterEach, expect, it, vi } from 'vitest';
import { createPostern } from './index.ts';
import { startProxy } from './testing/proxy.ts';
import { addService, failure } from './testing/service.ts';

const server = useServer();
afterEach(() => vi.useRealTimers());

it('reaches what the service was granted, and nothing once it is revoked', async () => {
  const service = await addService(server, 'read');
  const postern = service.connect();
  const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
  expect((await postern.engagements.get({ engagementId })).level).toBe('read');
  expect(await failure(postern.candidates.create({ engagementId, name: 'Ada' }))).toMatchObject({
    reason: 'forbidden',
    code: 'FORBIDDEN',
    status: 403,
    requestId: expect.any(String),
  });

  await server.owner.api.services.revoke.mutate({ serviceId: service.id });
  expect((await failure(postern.auth.me())).reason).toBe('unauthenticated');
});

it('names the field of a bad input, and answers nothing for a mutation without output', async () => {
  const postern = (await addService(server)).connect();
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const error = await failure(postern.candidates.create({ engagementId, name: 'Ada', email: 'nobody' }));
  expect([error.reason, Object.keys(error.fields!)]).toEqual(['invalid_input', ['email']]);
  const link = await postern.links.issue({ audience: 'candidate', targetId: candidateId });
  expect(await postern.links.revoke({ linkId: link.id })).toBeUndefined();
});

it('reuses its token, and renews it before the server would refuse it', async () => {
  const proxy = await startProxy(server.url);
  const postern = (await addService(server)).connect({ url: proxy.url });
  await postern.auth.me();
  await postern.auth.me();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 600_000 });
  await postern.auth.me();
  const [first, second, third] = proxy.seen.map(({ token }) => token);
  expect([second === first, third === first]).toEqual([true, false]);
});

it('walks a list page by page, and fetches no page that the loop does not reach', async () => {
  const proxy = await startProxy(server.url, 'candidates.list');
  const postern = (await addService(server)).connect({ url: proxy.url });
  const { engagementId } = await seedCandidate(server.owner, server.workspaceId, 'A');
  for (const name of 'BCDE') await postern.candidates.create({ engagementId, name });

  const names = [];
  for await (const { name } of postern.candidates.list.all({ engagementId, limit: 2 })) names.push(name);
  expect([names.sort().join(''), proxy.seen.length]).toEqual(['ABCDE', 3]);
  for await (const _candidate of postern.candidates.list.all({ engagementId, limit: 2 })) break;
  expect(proxy.seen).toHaveLength(4);
});

it('uploads under any name, and downloads the whole file though the first answer is cut off', async () => {
  const proxy = await startProxy(server.url, '/files/documents/', ['cut']);
  const postern = (await addService(server)).connect({ url: proxy.url });
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const name = 'Łukasz 山田 100%.pdf';
  const { id } = await postern.upload(
    '/documents',
    { subjectType: 'candidate', subjectId: candidateId },
    new File([PDF_BYTES], name),
  );
  const file = await postern.download('/documents/:documentId', { documentId: id });
  expect([file.name, file.type, Buffer.from(await file.arrayBuffer()), proxy.seen.length]).toEqual([
    name,
    'application/pdf',
    PDF_BYTES,
    2,
  ]);

  expect((await failure(postern.download('/documents/:documentId', { documentId: 'a/b?c' }))).reason).toBe(
    'forbidden',
  );
  await expect(postern.download('/documents/:documentId', { documentId: '..' })).rejects.toThrow(
    'needs a valid documentId',
  );
});

it('refuses bad settings at once, and shows the key in no error and no inspection', async () => {
  const { credential, connect } = await addService(server);
  const key = credential.slice(-40, -1);
  expect(() => connect({ url: 'reports.example.com' })).toThrow('`url` must be an address');
  expect(() => createPostern({ url: server.url, credential: credential.slice(0, -1) })).toThrow(
    new TypeError(
      '`credential` must be the whole line that Postern showed, starting with "postern-service."',
    ),
  );
  expect(inspect(connect(), { depth: null, showHidden: true })).not.toContain(key);
});
