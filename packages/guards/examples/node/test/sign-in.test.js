import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { trace } from '@opentelemetry/api';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { createApiKey } from '@postern/guards/api-key';
import { betterAuth } from 'better-auth';
import { memoryAdapter } from 'better-auth/adapters/memory';
import Provider from 'oidc-provider';
import { createApiServer } from '../dist/sign-in.js';
import { listen } from './listen.js';

const auth = betterAuth({
  database: memoryAdapter({ user: [], session: [], account: [], verification: [] }),
  secret: 'made-up-4f9c1e7a2b8d6053-for-a-test-Qx7Zk2',
  baseURL: 'http://127.0.0.1',
  emailAndPassword: { enabled: true },
  telemetry: { enabled: false },
});

async function startProvider(t) {
  const server = createServer();
  const issuer = await listen(t, server);
  const client = { client_id: 'billing', client_secret: 'made-up', grant_types: ['client_credentials'] };
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [], response_types: [] }],
    features: {
      clientCredentials: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: '', accessTokenFormat: 'jwt' }) },
    },
  });
  server.on('request', provider.callback());
  const response = await fetch(`${issuer}/token`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa('billing:made-up')}` },
    body: new URLSearchParams({ grant_type: 'client_credentials', resource: 'https://api.example.com' }),
  });
  return { server, issuer, headers: { authorization: `Bearer ${(await response.json()).access_token}` } };
}

async function startApi(t, issuer, users = new Map()) {
  const url = await listen(t, createApiServer(auth, issuer, users));
  return async (headers) => {
    const response = await fetch(`${url}/me,me?batch=1`, { headers });
    return response.ok ? (await response.json())[1].result.data : response.status;
  };
}

test("a provider's token passes until it expires, and with the provider gone is 503", async (t) => {
  const { server, issuer, headers } = await startProvider(t);
  const me = await startApi(t, issuer);
  assert.equal(await me(headers), 'billing by oidc');
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + 3_600_000 });
  assert.equal(await me(headers), 401);
  t.mock.timers.reset();

  server.close().closeAllConnections();
  assert.equal(await (await startApi(t, issuer))(headers), 503);
});

test("better-auth's session passes until it is signed out", async (t) => {
  const me = await startApi(t, 'https://id.example');
  const body = { name: 'Ada', email: 'ada@example.com', password: 'a made-up password' };
  const { headers } = await auth.api.signUpEmail({ body, returnHeaders: true });
  const cookie = headers.get('set-cookie').split(';')[0];
  assert.equal(await me({ cookie }), 'Ada by betterAuth');
  await auth.api.signOut({ headers: new Headers({ cookie }) });
  assert.equal(await me({ cookie }), 401);
});

test('a key is looked up once for a batch, and each decision becomes a span', async (t) => {
  const spans = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }),
  );
  const { key, keyHash } = createApiKey('acme_');
  const users = new Map([[keyHash, { name: 'Script' }]]);
  const lookups = t.mock.method(users, 'get');
  const me = await startApi(t, 'https://id.example', users);
  assert.equal(await me({ authorization: `Bearer ${key}` }), 'Script by apiKey');
  assert.equal(lookups.mock.callCount(), 1);

  const attributes = {
    guard: 'authed',
    path: 'me',
    type: 'query',
    isRecheck: false,
    credential: 'apiKey',
    outcome: 'allowed',
  };
  assert.deepEqual(
    spans.getFinishedSpans().map((span) => span.attributes),
    [attributes, attributes],
  );
});
