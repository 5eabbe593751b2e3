import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from 'redis';
import workerd from 'workerd';

// Stands in for Upstash's REST API, in front of a real Redis.
const redis = await createClient({ url: process.env.REDIS_URL }).connect();
let isDown = false;
const rest = createServer(async (req, res) => {
  const command = (await json(req)).map(String);
  if (isDown) res.writeHead(503).end(JSON.stringify({ error: 'down' }));
  else res.end(JSON.stringify({ result: await redis.sendCommand(command) }));
});
await once(rest.listen(0, '127.0.0.1'), 'listening');

const args = [
  'serve',
  'config.capnp',
  `--external-addr=rest=127.0.0.1:${rest.address().port}`,
  '--control-fd=3',
];
const runtime = spawn(workerd.default, args, { stdio: ['ignore', 2, 2, 'pipe'] });
const ports = [];
for await (const line of createInterface(runtime.stdio[3]))
  if (ports.push(JSON.parse(line).port) === 2) break;
after(() => {
  runtime.kill('SIGKILL');
  rest.close();
  redis.destroy();
});

async function statuses(address, workers) {
  const headers = { 'cf-connecting-ip': address, cookie: 'sid=ada-token' };
  const calls = workers.map((worker) => fetch(`http://127.0.0.1:${ports[worker]}/trpc/me`, { headers }));
  return (await Promise.all(calls)).map(({ status }) => status).sort();
}

test('the bundle holds no ioredis', () => {
  const files = Object.keys(JSON.parse(readFileSync('dist/meta.json', 'utf8')).inputs);
  assert.ok(files.some((file) => file.includes('@postern/guards')));
  assert.deepEqual(
    files.filter((file) => file.includes('ioredis')),
    [],
  );
});

test('two workers share one limit for each visitor', async () => {
  assert.deepEqual(await statuses('203.0.113.1', [0, 1]), [200, 200]);
  assert.deepEqual(await statuses('203.0.113.2', [0, 1, 0, 1, 0, 1]), [200, 200, 200, 200, 429, 429]);
});

test('without Redis a worker limits on its own, and afterwards they share again', async () => {
  isDown = true;
  assert.deepEqual(await statuses('203.0.113.3', [0, 0, 0, 0, 0]), [200, 200, 200, 200, 429]);
  isDown = false;
  await delay(2100);
  assert.deepEqual(await statuses('203.0.113.4', [0]), [200]);
  assert.deepEqual(await statuses('203.0.113.4', [1, 1, 1, 1]), [200, 200, 200, 429]);
});
