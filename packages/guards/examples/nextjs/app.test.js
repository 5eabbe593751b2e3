import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { createTRPCClient, httpBatchStreamLink } from '@trpc/client';
import next from 'next';
import superjson from 'superjson';

const app = next({ dev: false });
await app.prepare();
const server = createServer(app.getRequestHandler()).listen(0, '127.0.0.1');
await once(server, 'listening');
after(() => server.close().closeAllConnections());
const url = `http://127.0.0.1:${server.address().port}`;

/** The headers with which one proxy passes a visitor on. */
const from = (address, cookie = '') => ({ 'x-forwarded-for': `198.51.100.1, ${address}`, cookie });
const clientOf = (headers) =>
  createTRPCClient({
    links: [httpBatchStreamLink({ url: `${url}/api/trpc`, transformer: superjson, headers })],
  });
const pageOf = async (headers) => (await fetch(url, { headers })).text();

test('each visitor has a bucket, and a refusal in a stream tells its delay', async () => {
  const client = clientOf(from('203.0.113.1'));
  const results = await Promise.allSettled(Array.from({ length: 5 }, () => client.hello.query()));
  const refusals = results.flatMap(({ reason }) => reason?.data ?? []);
  assert.deepEqual(
    refusals.map(({ reason }) => reason),
    ['rate_limited', 'rate_limited'],
  );
  assert.ok(refusals[0].retryAfterMs > 500_000);
  assert.equal(await clientOf(from('203.0.113.2')).hello.query(), 'Hello');
});

test('a server component meets the same guards, and the same bucket', async () => {
  const ada = from('203.0.113.3', 'sid=ada-token');
  assert.match(await pageOf(from('203.0.113.3')), /Sign in to continue/);
  assert.match(await pageOf(ada), /Signed in as Ada/);
  assert.deepEqual((await clientOf(ada).me.query()).since, new Date('2020-01-01'));
  assert.match(await pageOf(ada), /Too many requests/);
});
