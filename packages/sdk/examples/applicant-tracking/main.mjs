// node main.mjs ats.json          syncs once
// node main.mjs ats.json PORT     also listens on loopback, and syncs whenever Postern's webhook calls
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { PosternError, verifyWebhook } from '@postern/sdk';
import { sync } from './sync.mjs';

const [path, port] = process.argv.slice(2);
let latest = sync(path);
await latest;

// Deliveries can repeat and come out of order. The feed does neither, so a delivery only prompts a sync.
async function receive(request) {
  verifyWebhook(await buffer(request), request.headers, process.env.POSTERN_WEBHOOK_SECRET);
  const next = () => sync(path);
  latest = latest.then(next, next);
  await latest;
}

if (port) {
  createServer(async (request, response) => {
    try {
      await receive(request);
      response.writeHead(204).end();
    } catch (error) {
      console.error(error.message);
      const isUnsigned = error instanceof PosternError && error.reason === 'invalid_signature';
      response.writeHead(isUnsigned ? 401 : 500).end();
    }
  }).listen(Number(port), '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${port}`));
}
