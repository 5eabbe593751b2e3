import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { initTRPC } from '@trpc/server';
import { onTestFinished } from 'vitest';
import {
  authed,
  formatGuardError,
  type GuardContext,
  hashToken,
  type RequestHeaders,
  sessionCookie,
} from '../index.ts';

export const t = initTRPC.context<GuardContext>().create({ errorFormatter: formatGuardError });

export const ADA = { id: 'ada' };
export const ADA_HEADERS = { cookie: 'theme=dark; sid=ada-token' };

export const asAda = authed({
  authenticators: [
    sessionCookie({ name: 'sid', find: (hash) => (hash === hashToken('ada-token') ? ADA : null) }),
  ],
});

/** A context whose response headers and events can be read back. */
export function contextOf(headers: RequestHeaders = {}) {
  const sent: Record<string, string> = {};
  const events: unknown[] = [];
  const setHeader = (name: string, value: string) => Object.assign(sent, { [name]: value });
  return {
    request: { headers, peerAddress: '127.0.0.1', setHeader },
    onGuardEvent: (event: unknown) => events.push(event),
    sent,
    events,
  };
}

/** Serves on loopback until the test ends. */
export async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}` };
}
