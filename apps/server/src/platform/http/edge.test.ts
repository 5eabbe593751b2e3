import { MAX_JSON_BYTES } from '@postern/contract/limits';
import { createTRPCClient, httpBatchLink, httpBatchStreamLink, httpLink } from '@trpc/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { AdminRouter } from '../../app/router.ts';
import { refusal } from '../../testing/clients.ts';
import { PDF_BYTES, seedCandidate, uploadPath } from '../../testing/seed.ts';
import { PASSWORD } from '../../testing/server.ts';
import { useServer } from '../../testing/use-server.ts';

const server = useServer();
const json = { 'content-type': 'application/json' };
const post = (path: string, body: string, headers = {}) =>
  server.owner.fetch(`/admin/trpc/${path}`, { method: 'POST', body, headers: { ...json, ...headers } });

describe('headers', () => {
  it.each([
    '/admin/sign-in',
    '/portal/candidate/x',
    '/portal/trpc/company.report',
    '/portal/files/company/documents/x',
    '/nowhere',
  ])('on %s forbid inline script, caching, indexing and the Referer', async (path) => {
    const headers = Object.fromEntries((await server.stranger().fetch(path)).headers);
    expect(headers['content-security-policy']).toMatch(
      /default-src 'none';script-src 'self' 'wasm-unsafe-eval';/,
    );
    expect(headers).toMatchObject({
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex, nofollow',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
    expect(headers).not.toHaveProperty('set-cookie');
  });
});

it('sends a visitor with no credential to sign-in', async () => {
  const response = await server.stranger().fetch('/admin/w/1?a=b');
  expect([response.status, response.headers.get('location')]).toEqual([
    302,
    '/admin/sign-in?next=%2Fadmin%2Fw%2F1%3Fa%3Db',
  ]);
  expect((await server.owner.fetch('/admin/w/1')).status).toBe(200);
});

it('leaves an address that is too long for a proxy out of that redirect', async () => {
  const response = await server.stranger().fetch(`/admin/${'x'.repeat(5000)}`);
  expect(response.headers.get('location')).toBe('/admin/sign-in');
});

describe("another site's page", () => {
  const rename = (headers: object) => post('auth.rename', '{"name":"Renamed"}', headers);

  it.each([
    { origin: 'https://elsewhere.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site' },
  ])('cannot mutate or upload with %j', async (headers) => {
    const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
    expect((await rename(headers)).status).toBe(403);
    const upload = { method: 'POST', body: PDF_BYTES, headers: { ...headers, 'x-file-name': 'a.pdf' } };
    expect((await server.owner.fetch(uploadPath(candidateId), upload)).status).toBe(403);
  });

  it('cannot mutate with a form or a link, while our own page can', async () => {
    expect((await rename({ 'content-type': 'text/plain' })).status).toBe(415);
    expect((await rename({ 'content-type': 'multipart/form-data; boundary=x' })).status).toBe(415);
    expect((await server.owner.fetch('/admin/trpc/auth.logout')).status).toBe(405);
    expect((await rename({ origin: server.url })).status).toBe(200);
  });
});

describe('limits', () => {
  it('takes 4 MiB of JSON and refuses more', async () => {
    const body = '{"name":"Padded"}';
    expect((await post('auth.rename', body.padEnd(MAX_JSON_BYTES))).status).toBe(200);
    const refused = await post('auth.rename', body.padEnd(MAX_JSON_BYTES + 1));
    expect([refused.status, (await refused.json()).error.data.reason]).toEqual([413, 'too_large']);
  });

  it('takes 20 calls in a batch and refuses 21', async () => {
    const batch = (size: number) =>
      server.owner.fetch(`/admin/trpc/${Array(size).fill('installation.maintenance')}?batch=1`);
    expect([(await batch(20)).status, (await batch(21)).status]).toEqual([200, 400]);
  });
});

describe('errors', () => {
  it('names the wrong field', async () => {
    const call = server.owner.api.engagements.create.mutate({
      workspaceId: server.workspaceId,
      title: 'a\0',
      companyName: ' ',
    });
    const { httpStatus, fields } = await refusal(call);
    expect([httpStatus, Object.keys(fields)]).toEqual([400, ['title', 'companyName']]);
    expect((await post('auth.rename', '{"name":')).status).toBe(400);
  });

  it("gives a request id, and neither a store's text nor a stack", async () => {
    vi.spyOn(server.services, 'findSession').mockRejectedValueOnce(
      new Error('postgresql://app:hunter2@db/postern'),
    );
    const response = await server.owner.fetch('/admin/trpc/auth.me');
    const text = await response.text();
    const { requestId } = JSON.parse(text).error.data;
    expect([response.status, requestId]).toEqual([500, response.headers.get('x-request-id')]);
    expect(text).not.toMatch(/hunter2|postgresql|stack/);
    expect(server.logs.find((line) => line.includes(requestId))).toContain('Request failed');
    expect(server.logs.join()).not.toContain('hunter2');
  });
});

describe('maintenance', () => {
  const setMaintenance = (maintenance: boolean) =>
    server.owner.api.installation.setMaintenance.mutate({ maintenance });
  async function startMaintenance() {
    await setMaintenance(true);
    onTestFinished(() => setMaintenance(false));
  }

  it('answers pages with a friendly 503, before any credential is looked at', async () => {
    await startMaintenance();
    for (const path of ['/portal/candidate/x', '/admin/w/1', '/nowhere']) {
      const response = await server.stranger().fetch(path);
      expect([response.status, response.headers.get('retry-after')]).toEqual([503, '120']);
      expect(await response.text()).toContain('Back shortly');
    }
  });

  it.each([httpLink, httpBatchLink, httpBatchStreamLink])(
    'is a parsed error through link %#',
    async (link) => {
      await startMaintenance();
      const api = createTRPCClient<AdminRouter>({ links: [link({ url: `${server.url}/admin/trpc` })] });
      expect(await refusal(api.setup.status.query())).toMatchObject({
        code: 'SERVICE_UNAVAILABLE',
        retryAfterMs: 120_000,
      });
    },
  );

  it('leaves health checks and the way out working, and nothing can ride along', async () => {
    await startMaintenance();
    for (const path of ['/healthz', '/readyz', '/admin/maintenance'])
      expect((await fetch(server.url + path)).status).toBe(200);
    await server.stranger().api.auth.login.mutate({ email: server.owner.email, password: PASSWORD });
    expect((await server.owner.fetch('/admin/trpc/auth.me,setup.status?batch=1')).status).toBe(503);
    await setMaintenance(false);
    expect(await server.stranger().api.setup.status.query()).toEqual({ needed: false });
  });
});
