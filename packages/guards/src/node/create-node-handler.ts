import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { type AnyTRPCRouter, TRPCError } from '@trpc/server';
import { createURL, internal_exceptionHandler } from '@trpc/server/adapters/node-http';
import { type CreateHTTPHandlerOptions, createHTTPHandler } from '@trpc/server/adapters/standalone';
import { answerJsonCall, type JsonAnswer } from './json-answer.ts';
import { type JsonCall, readJsonCall } from './json-call.ts';

type Request = IncomingMessage & { body?: unknown };

const trimSlashes = (path: string): string => path.replace(/^\//, '').replace(/\/$/, '');

/** A body parser may have run before us, as under Express. What it leaves besides text or JSON is tRPC's to judge. */
function hasReadableBody({ body, readableEnded }: Request): boolean {
  return body === undefined ? !readableEnded : typeof (body as IncomingMessage | null)?.pipe !== 'function';
}

function readBody(req: Request, maxBytes: number): string | Promise<string> {
  if (req.body !== undefined) return typeof req.body === 'string' ? req.body : JSON.stringify(req.body);
  const body = new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    req.on('end', () => resolve(Buffer.concat(chunks).toString()));
    req.on('data', function keep(chunk: Buffer) {
      bytes += chunk.length;
      if (bytes <= maxBytes) return void chunks.push(chunk);
      req.off('data', keep);
      reject(new TRPCError({ code: 'PAYLOAD_TOO_LARGE' }));
    });
  });
  // A procedure that takes no input, or whose guard refuses first, never looks at it.
  body.catch(() => {});
  return body;
}

function abortSignalOf(res: ServerResponse): AbortSignal {
  const controller = new AbortController();
  res.once('close', () => res.writableEnded || controller.abort());
  return controller.signal;
}

function write(res: ServerResponse, { status, headers, body }: JsonAnswer): void {
  // As in tRPC, a status that a procedure has set stands.
  if (res.statusCode === 200) res.statusCode = status;
  for (const [name, value] of Object.entries(headers)) res.setHeader(name, value);
  res.end(body);
}

/**
 * Takes the place of tRPC's `createHTTPHandler`, and of its Express middleware, with the same options. It answers
 * plain and batched JSON calls itself, in a fraction of the time, and hands everything else to tRPC.
 * @example createServer(createNodeHandler({ router, createContext })).listen(3000)
 */
export function createNodeHandler<TRouter extends AnyTRPCRouter>(
  options: CreateHTTPHandlerOptions<TRouter>,
): RequestListener {
  const { router, middleware, maxBodySize, onError, responseMeta } = options;
  const basePath = trimSlashes(options.basePath ?? '/');
  const stock = createHTTPHandler(options);

  function jsonCallOf(req: Request): JsonCall | undefined {
    try {
      const url = createURL(req);
      const path = trimSlashes(trimSlashes(url.pathname).slice(basePath.length));
      if (req.method === 'POST' && !hasReadableBody(req)) return undefined;
      return readJsonCall(options, { method: req.method, headers: req.headers, url, path });
    } catch {
      return undefined;
    }
  }

  async function answer(call: JsonCall, req: Request, res: ServerResponse): Promise<void> {
    const answered = await answerJsonCall(call, {
      router,
      req,
      body: call.method === 'POST' ? readBody(req, maxBodySize || Number.POSITIVE_INFINITY) : undefined,
      signal: abortSignalOf(res),
      createContext: ({ info }) => options.createContext?.({ req, res, info }) as never,
      onError,
      responseMeta,
    });
    write(res, answered);
  }

  function failureOf(req: Request, res: ServerResponse): (error: unknown) => void {
    return internal_exceptionHandler({
      ...(options as CreateHTTPHandlerOptions<AnyTRPCRouter>),
      req,
      res,
      path: '',
    });
  }

  function handle(req: Request, res: ServerResponse, fallBack: RequestListener): void {
    const call = jsonCallOf(req);
    if (call) answer(call, req, res).catch((error) => failureOf(req, res)(error));
    else fallBack(req, res);
  }

  if (!middleware) return (req, res) => handle(req, res, stock);
  // The middleware has run by the time tRPC takes over, so tRPC is only told how it ended.
  function resumeWith(error: unknown): RequestListener {
    const ended: typeof middleware = (_req, _res, next) => next(error);
    return createHTTPHandler<TRouter>(Object.assign({}, options, { middleware: ended }));
  }
  const resume = resumeWith(undefined);
  return (req, res) => {
    try {
      middleware(req, res, (error) => (error ? resumeWith(error)(req, res) : handle(req, res, resume)));
    } catch (error) {
      failureOf(req, res)(error);
    }
  };
}
