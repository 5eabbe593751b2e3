import { EventEmitter, on, once } from 'node:events';
import { createTRPCClient, createWSClient, httpSubscriptionLink, wsLink } from '@trpc/client';
import { createHTTPServer } from '@trpc/server/adapters/standalone';
import { applyWSSHandler } from '@trpc/server/adapters/ws';
import { observable } from '@trpc/server/observable';
import { EventSource } from 'eventsource';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { apiKey } from '../api-key.ts';
import {
  allowIf,
  authed,
  chainGuards,
  createLimiter,
  fromNode,
  type GuardContext,
  rateLimited,
  sessionCookie,
} from '../index.ts';
import { contextOf, listen, t } from '../testing/harness.ts';
import { fromWebSocket, verifyOrigin } from '../ws.ts';

function createApp(recheck = true) {
  const news = new EventEmitter();
  const state = { user: { isStaff: true } as { isStaff: boolean } | null };
  const find = vi.fn(() => state.user);
  const signedIn = authed({
    authenticators: [apiKey({ find }), sessionCookie({ name: 'sid', find: () => ({ isStaff: true }) })],
    recheck,
  });
  const once = rateLimited({
    limiter: createLimiter(),
    policy: { name: 'once', limit: 1, windowMs: 60_000 },
    key: (_ctx: GuardContext) => 'k',
  });
  const staff = t.procedure.use(chainGuards(signedIn, once)).use(allowIf('staff', (ctx) => ctx.user.isStaff));
  async function* events({ signal }: { signal?: AbortSignal }) {
    for await (const [event] of on(news, 'event', { signal })) yield event;
  }
  const router = t.router({
    generator: staff.subscription(events),
    observable: staff.subscription(() =>
      observable((observer) => {
        news.on('event', observer.next);
        return () => news.off('event', observer.next);
      }),
    ),
    renamed: t.procedure
      .use(signedIn)
      .use(({ ctx, next }) => next({ ctx: { user: { profile: ctx.user } } }))
      .use(allowIf('staff', (ctx) => ctx.user.profile.isStaff))
      .subscription(events),
    me: t.procedure.use(signedIn).query(() => 'me'),
  });
  return { news, state, find, router };
}

type Router = ReturnType<typeof createApp>['router'];
const authorization = 'Bearer made-up';

async function serve(router: Router) {
  const server = createHTTPServer({
    router,
    createContext: ({ req, res }) => ({ request: fromNode(req, res) }),
  });
  const wss = new WebSocketServer({ server, verifyClient: verifyOrigin(['https://app.example.com']) });
  applyWSSHandler({
    wss,
    router,
    createContext: ({ req, info }) => ({ request: fromWebSocket(req, info.connectionParams) }),
  });
  return (await listen(server)).url;
}

const links = {
  WebSocket(url: string) {
    const client = createWSClient({
      url,
      WebSocket: WebSocket as never,
      connectionParams: { authorization },
    });
    onTestFinished(() => client.close());
    return wsLink<Router>({ client });
  },
  SSE: (url: string) =>
    httpSubscriptionLink<Router, typeof EventSource>({
      url,
      EventSource,
      eventSourceOptions: { fetch: (to, init) => fetch(to, { ...init, headers: { authorization } }) },
    }),
};

describe.each(Object.entries(links))('over %s', (_name, link) => {
  test.each([
    ['generator', null, 'unauthenticated'],
    ['generator', { isStaff: false }, 'forbidden'],
    ['observable', null, 'unauthenticated'],
  ] as const)('a %s ends before its next event once its user is %j', async (path, user, reason) => {
    const { news, state, find, router } = createApp();
    const client = createTRPCClient<Router>({ links: [link(await serve(router))] });
    const seen: unknown[] = [];
    const { unsubscribe } = client[path].subscribe(undefined, {
      onData: (event) => seen.push(event),
      onError: (error) => seen.push(error.data?.reason),
    });
    onTestFinished(unsubscribe);
    await expect.poll(() => news.listenerCount('event'), { timeout: 30_000 }).toBe(1);
    for (const event of [1, 2, 3]) news.emit('event', event);
    await expect.poll(() => seen, { timeout: 30_000 }).toEqual([1, 2, 3]);
    expect(find).toHaveBeenCalledTimes(4);

    state.user = user;
    news.emit('event', 'secret');
    await expect.poll(() => seen, { timeout: 30_000 }).toEqual([1, 2, 3, reason]);
    await expect.poll(() => news.listenerCount('event'), { timeout: 30_000 }).toBe(0);
  });
});

async function nextEventAfter(
  change: (app: ReturnType<typeof createApp>) => void,
  { path = 'generator', cookie = '', recheck = true },
) {
  const app = createApp(recheck);
  const stream = await app.router.createCaller(contextOf({ authorization, cookie }))[path as 'generator']();
  const next = stream[Symbol.asyncIterator]().next();
  change(app);
  app.news.emit('event', 'news');
  return next.then(
    ({ value }) => value,
    ({ reason }) => reason,
  );
}
const revoke = ({ state }: ReturnType<typeof createApp>) => Object.assign(state, { user: null });

test("another account's credential keeps no revoked user's stream alive", async () => {
  expect(await nextEventAfter(revoke, { cookie: 'sid=other' })).toBe('unauthenticated');
});

test('recheck: false lets a stream run on', async () => {
  expect(await nextEventAfter(revoke, { recheck: false })).toBe('news');
});

test('a guard still sees what a middleware put in the place of the user', async () => {
  expect(await nextEventAfter(() => {}, { path: 'renamed' })).toBe('news');
});

test('each message on a socket authenticates anew', async () => {
  const { state, router } = createApp();
  const client = createTRPCClient<Router>({ links: [links.WebSocket(await serve(router))] });
  expect(await client.me.query()).toBe('me');
  state.user = null;
  const results = await Promise.allSettled([client.me.query(), client.me.query()]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});

test.each([
  ['https://app.example.com', 'open'],
  [undefined, 'open'],
  ['https://evil.example', 'Unexpected server response: 403'],
  ['null', 'Unexpected server response: 403'],
])('a handshake from the origin %s: %s', async (origin, outcome) => {
  const socket = new WebSocket(await serve(createApp().router), { origin });
  expect(
    await once(socket, 'open').then(
      () => 'open',
      ({ message }) => message,
    ),
  ).toBe(outcome);
  socket.terminate();
});
