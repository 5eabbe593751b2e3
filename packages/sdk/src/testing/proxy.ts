import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** What becomes of one request. With `drop` and `cut`, the server has done the work. */
export type Fault = 'drop' | 'cut' | 'hang' | { status: number; headers?: Record<string, string> };

/** Forwards to `target`, but meets the requests whose URL contains `path` with `faults`, one each. */
export async function startProxy(target: string, path = '', faults: Fault[] = []) {
  const seen: { body: string; token: string | undefined; at: number }[] = [];

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse) {
    const body = await buffer(incoming);
    const { method, headers, url = '' } = incoming;
    const fault = url.includes(path) ? faults[seen.length] : undefined;
    if (url.includes(path))
      seen.push({ body: String(body), token: headers.authorization, at: performance.now() });
    if (fault === 'hang') return;
    if (typeof fault === 'object')
      return outgoing.writeHead(fault.status, fault.headers).end('<h1>Proxy</h1>');

    const [answer] = await once(request(target + url, { method, headers }).end(body), 'response');
    const content = await buffer(answer);
    if (fault === 'drop') return outgoing.destroy();
    outgoing.writeHead(answer.statusCode, answer.headers);
    if (fault === 'cut')
      return outgoing.write(content.subarray(0, content.length >> 1), () => outgoing.destroy());
    return outgoing.end(content);
  }

  const proxy = createServer(
    (incoming, outgoing) => void relay(incoming, outgoing).catch(() => outgoing.destroy()),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.closeAllConnections();
    proxy.close();
  });
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, seen };
}
