import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { test } from 'node:test';
import { createApiKey } from '@postern/guards/api-key';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';
import { WebSocket } from 'ws';
import { createNewsServer } from '../dist/realtime.js';
import { listen } from './listen.js';

async function start(t) {
  const { key, keyHash } = createApiKey();
  const [news, users] = [new EventEmitter(), new Map([[keyHash, 'Ada']])];
  const url = await listen(t, createNewsServer(news, users));
  const subscribed = new Promise((resolve) => news.once('newListener', resolve));
  return { news, users, url, authorization: `Bearer ${key}`, subscribed };
}

test('a WebSocket stream ends before its next event once the key is revoked', async (t) => {
  const { news, users, url, authorization, subscribed } = await start(t);
  const socket = createWSClient({ url, WebSocket, connectionParams: { authorization } });
  t.after(() => socket.close());
  const seen = new EventEmitter();
  createTRPCClient({ links: [wsLink({ client: socket })] }).news.subscribe(undefined, {
    onData: (headline) => seen.emit('next', headline),
    onError: (error) => seen.emit('next', error.data.reason),
  });
  await subscribed;
  news.emit('headline', 'first');
  assert.deepEqual(await once(seen, 'next'), ['first']);
  users.clear();
  news.emit('headline', 'secret');
  assert.deepEqual(await once(seen, 'next'), ['unauthenticated']);
});

test('so does an SSE stream', async (t) => {
  const { news, users, url, authorization, subscribed } = await start(t);
  const response = await fetch(`${url}/news`, { headers: { authorization } });
  await subscribed;
  news.emit('headline', 'first');
  let text = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (!text.includes('first') || users.size === 0) continue;
    users.clear();
    news.emit('headline', 'secret');
  }
  assert.match(text, /first.*unauthenticated/s);
  assert.doesNotMatch(text, /secret/);
});

test("a foreign origin's handshake is refused", async (t) => {
  const socket = new WebSocket((await start(t)).url, { origin: 'https://other.example' });
  await assert.rejects(once(socket, 'open'), /403/);
});
