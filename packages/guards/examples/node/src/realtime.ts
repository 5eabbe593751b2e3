import { type EventEmitter, on } from 'node:events';
import { createServer, type Server } from 'node:http';
import { assertGuarded, authed, formatGuardError, fromNode, type GuardContext } from '@postern/guards';
import { apiKey } from '@postern/guards/api-key';
import { createNodeHandler } from '@postern/guards/node';
import { fromWebSocket, verifyOrigin } from '@postern/guards/ws';
import { initTRPC } from '@trpc/server';
import { applyWSSHandler } from '@trpc/server/adapters/ws';
import { WebSocketServer } from 'ws';

/** One subscription, over SSE and over WebSocket. */
export function createNewsServer(news: EventEmitter, usersByKeyHash: Map<string, string>): Server {
  const t = initTRPC.context<GuardContext>().create({ errorFormatter: formatGuardError });
  const signedIn = authed({ authenticators: [apiKey({ find: (keyHash) => usersByKeyHash.get(keyHash) })] });
  const router = t.router({
    news: t.procedure.use(signedIn).subscription(async function* ({ signal }) {
      for await (const [headline] of on(news, 'headline', { signal })) yield String(headline);
    }),
  });
  assertGuarded(router);

  const server = createServer(
    createNodeHandler({ router, createContext: ({ req, res }) => ({ request: fromNode(req, res) }) }),
  );
  applyWSSHandler({
    wss: new WebSocketServer({ server, verifyClient: verifyOrigin(['https://app.example.com']) }),
    router,
    createContext: ({ req, info }) => ({ request: fromWebSocket(req, info.connectionParams) }),
  });
  return server;
}
