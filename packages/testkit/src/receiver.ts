import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  headers: Record<string, string>;
  body: string;
}

export interface Receiver {
  url: string;
  port: number;
  /** Every request that arrived whole, answered or not. */
  requests: Received[];
  /** Gives the status. A redirect points back at this receiver. */
  answer: (request: Received) => Promise<number> | number;
  stop(): Promise<void>;
}

/** A receiver of webhooks on loopback, which keeps what it gets. */
export async function startReceiver(): Promise<Receiver> {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const received = { headers: request.headers as Record<string, string>, body };
    receiver.requests.push(received);
    response.writeHead(await receiver.answer(received), { location: `${receiver.url}/moved` }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const receiver: Receiver = {
    url: `http://127.0.0.1:${port}/postern`,
    port,
    requests: [],
    answer: () => 204,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return receiver;
}
