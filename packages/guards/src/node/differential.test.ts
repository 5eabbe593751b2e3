import { EventEmitter, once } from 'node:events';
import { createServer, type RequestListener, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { TRPCError } from '@trpc/server';
import { createExpressMiddleware } from '@trpc/server/adapters/express';
import { type CreateHTTPHandlerOptions, createHTTPHandler } from '@trpc/server/adapters/standalone';
import express from 'express';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromNode } from '../index.ts';
import { createNodeHandler } from '../node.ts';
import { ADA_HEADERS, listen, t } from '../testing/harness.ts';
import { type CONFIGS, variedRouter } from '../testing/varied-router.ts';

type Options = CreateHTTPHandlerOptions<ReturnType<typeof variedRouter>>;
type Mount = (options: Options) => RequestListener;

/** Mostly the first, so that most requests get as far as a procedure. */
const mostly = <Value>(usual: fc.Arbitrary<Value>, ...odd: Value[]) =>
  fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: fc.constantFrom(...odd), weight: 1 });

const NAMES = {
  q: [
    'echo',
    'strict',
    'nothing',
    'date',
    'bigint',
    'promise',
    'stream',
    'me',
    'gone',
    'crash',
    'odd',
    'badOutput',
  ],
  m: ['echo', 'ignore', 'me', 'conflict', 'created'],
};
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    { n: 1 },
    { json: { n: 1 } },
    { json: '1970-01-01T00:00:00.000Z', meta: { values: ['Date'] } },
  ),
);

const requests = fc.constantFrom('q', 'm').chain((type) => {
  const path = fc
    .tuple(fc.constantFrom(...NAMES[type]), mostly(fc.constant('.'), '~', '%2E'))
    .map(([name, dot]) => type + dot + name);
  const oddPaths = [
    'watch',
    'later.on',
    'none',
    'q',
    '',
    '%E0',
    'constructor',
    'q.echo/',
    'm.echo',
    'q.echo',
  ];
  const inputs = fc.oneof(value, fc.dictionary(fc.constantFrom('0', '1', '2'), value, { minKeys: 1 }));
  return fc.record({
    method: mostly(
      fc.constant(type === 'q' ? 'GET' : 'POST'),
      'GET',
      'POST',
      'POST',
      'PUT',
      'HEAD',
      'OPTIONS',
    ),
    paths: fc.array(mostly(path, ...oddPaths), { minLength: 1, maxLength: 4 }),
    query: mostly(
      fc.constantFrom('', 'batch=1&'),
      'batch=0&',
      'connectionParams=%7B%7D&',
      'connectionParams=x&',
    ),
    input: mostly(
      inputs.map((each) => JSON.stringify(each)),
      '',
      '{',
      '\uFEFF{"0":1}',
      `"${'x'.repeat(400)}"`,
    ),
    type: mostly(
      fc.constant<string | undefined>('application/json'),
      undefined,
      'Application/JSON ; charset=utf-8',
      'application/jsonp',
      'text/plain',
      'application/octet-stream',
    ),
    headers: fc.oneof(
      mostly(
        fc.constantFrom<object>({}, ADA_HEADERS),
        { 'trpc-accept': 'application/jsonl' },
        { accept: 'a/b, application/jsonl' },
        { 'x-fail': 'context' },
        { 'x-fail': 'middleware' },
      ),
    ),
  });
});
type Sample = typeof requests extends fc.Arbitrary<infer Value> ? Value : never;

async function serve(mount: Mount, config: keyof typeof CONFIGS, extra: Partial<Options>) {
  const heard: unknown[] = [];
  const handler = mount({
    router: variedRouter(config),
    createContext({ req, res, info }) {
      const { isBatchCall, type, accept, connectionParams, url, calls } = info;
      heard.push({
        isBatchCall,
        type,
        accept,
        connectionParams,
        search: url?.search,
        paths: calls.map(({ path }) => path),
      });
      if (req.headers['x-fail'] === 'context') throw new TRPCError({ code: 'PRECONDITION_FAILED' });
      return { request: fromNode(req, res), setStatus: (statusCode) => Object.assign(res, { statusCode }) };
    },
    onError({ error, path, type, input, ctx, req }) {
      // In a batch, a call that fails before it reads its input races with the calls that do read theirs.
      const isKnown = !req.url?.includes('batch=1') || /strict|crash|conflict/.test(path ?? '');
      heard.push({
        code: error.code,
        message: error.message,
        path,
        type,
        input: isKnown && input,
        hasContext: Boolean(ctx),
        url: req.url,
      });
    },
    ...extra,
  });
  const { port } = await listen(createServer(handler));

  return async ({ method, paths, query, input, type, headers }: Sample) => {
    const search = method === 'GET' ? `input=${encodeURIComponent(input)}` : '';
    const path = `/trpc/${query.startsWith('batch=1') ? paths : paths[0]}?${query}${search}`;
    const sent = request({
      host: '127.0.0.1',
      port,
      method,
      path,
      agent: false,
      headers: { ...headers, ...(type && { 'content-type': type }) },
    });
    const [response] = await once(sent.end(method === 'POST' ? input : undefined), 'response');
    // The one difference: tRPC sends a body in chunks, and this handler sends it whole.
    const { date: _, 'content-length': length, 'transfer-encoding': _chunked, ...rest } = response.headers;
    const body = await text(response);
    const hooks = heard
      .splice(0)
      .map((each) => JSON.stringify(each))
      .sort();
    return {
      isWhole: length !== undefined,
      answer: { status: response.statusCode, headers: rest, body, hooks },
    };
  };
}

const responseMeta: Options['responseMeta'] = ({ paths, errors, type, data, eagerGeneration }) => {
  const told = encodeURIComponent(
    JSON.stringify([paths, errors.map(({ code }) => code), type, data.length, eagerGeneration]),
  );
  if (errors.length > 1)
    return { status: 418, headers: { 'x-told': told, 'set-cookie': ['a=1', 'b=2'], vary: 'origin' } };
  return {
    headers: new Headers([
      ['x-told', told],
      ['set-cookie', 'a=1'],
      ['set-cookie', 'b=2'],
      ['vary', 'origin'],
    ]),
  };
};
const middleware: Options['middleware'] = (req, res, next) => {
  res.appendHeader('x-middleware', 'ran');
  next(req.headers['x-fail'] === 'middleware' ? new Error('the middleware failed') : undefined);
};

const standalone: Mount[] = [createHTTPHandler, createNodeHandler].map(
  (create) => (options) => create({ ...options, basePath: '/trpc/' }),
);
const underExpress: Mount[] = [createExpressMiddleware as never, createNodeHandler].map(
  (create: Mount) => (options) =>
    express()
      .set('env', 'test')
      .use(express.json({ strict: false }))
      .use((_error: unknown, _req: unknown, res: express.Response, _next: unknown) => res.sendStatus(400))
      .use('/trpc', create(options)),
);

test.each<[string, keyof typeof CONFIGS, Partial<Options>, Mount[]]>([
  ['the defaults', 'plain', {}, standalone],
  [
    'superjson and limits',
    'superjson',
    { maxBatchSize: 3, maxBodySize: 300, allowMethodOverride: true },
    standalone,
  ],
  ['responseMeta and a middleware', 'bareErrors', { responseMeta, middleware }, standalone],
  ['a path separator and no batches', 'separator', { allowBatching: false }, standalone],
  ['a formatter that throws', 'brokenFormatter', {}, standalone],
  ['Express and its body parser', 'superjson', {}, underExpress],
])("with %s, it answers and calls its hooks as tRPC's adapter does", async (_name, config, extra, mounts) => {
  const [theirs, ours] = await Promise.all(mounts.map((mount) => serve(mount, config, extra)));
  let answeredItself = 0;
  await fc.assert(
    fc.asyncProperty(requests, async (sample) => {
      // Express's adapter reads only a path's last segment.
      fc.pre(mounts === standalone || !sample.paths.includes('q.echo/'));
      const [expected, actual] = await Promise.all([theirs!(sample), ours!(sample)]);
      expect(actual.answer).toEqual(expected.answer);
      if (actual.isWhole && !expected.isWhole) answeredItself++;
    }),
    { seed: 14, numRuns: 400, endOnFailure: true },
  );
  expect(answeredItself).toBeGreaterThan(40);
});

test.each([
  ['tRPC', createHTTPHandler],
  ['this handler', createNodeHandler],
])(
  'under %s, a signal aborts when the client leaves, and not once it has its answer',
  async (_name, create) => {
    const calls = new EventEmitter();
    const router = t.router({
      quick: t.procedure.query(({ signal }) => void calls.emit('call', signal)),
      slow: t.procedure.mutation(async ({ signal }) => {
        calls.emit('call', signal);
        await once(signal!, 'abort');
        throw signal!.reason;
      }),
    });
    const onError = ({ error }: { error: TRPCError }) => void calls.emit('failure', error.cause?.name);
    const { url } = await listen(
      createServer(create({ router, onError, createContext: ({ req }) => ({ request: fromNode(req) }) })),
    );

    const [[answered]] = await Promise.all([
      once(calls, 'call'),
      fetch(`${url}/quick`).then((response) => response.text()),
    ]);
    const leave = new AbortController();
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, signal: leave.signal };
    fetch(`${url}/slow,slow?batch=1`, init).catch(() => {});
    const [abandoned] = await once(calls, 'call');
    expect(abandoned.aborted).toBe(false);
    leave.abort();
    expect(await once(calls, 'failure')).toEqual(['AbortError']);
    expect([answered.aborted, abandoned.aborted]).toEqual([false, true]);
  },
);
