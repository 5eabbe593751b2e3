import {
  type AnyTRPCRouter,
  callTRPCProcedure,
  getErrorShape,
  getTRPCErrorFromUnknown,
  type inferRouterContext,
  TRPCError,
  transformTRPCResponse,
} from '@trpc/server';
import {
  getHTTPStatusCode,
  type HTTPErrorHandler,
  type ResponseMetaFn,
  type TRPCRequestInfo,
} from '@trpc/server/http';
import type { TRPCResponse } from '@trpc/server/rpc';
import type { Awaitable } from '../guard.ts';
import { CallInputs, isRecord } from './call-inputs.ts';
import type { JsonCall } from './json-call.ts';

export interface JsonCallOptions<TRouter extends AnyTRPCRouter, TRequest> {
  router: TRouter;
  /** Handed to `onError`, and not read. */
  req: TRequest;
  /** The text of a POST. */
  body?: string | Promise<string> | undefined;
  /** What procedures get as `signal`. */
  signal?: AbortSignal | undefined;
  createContext(options: { info: TRPCRequestInfo }): Awaitable<inferRouterContext<TRouter>>;
  onError?: HTTPErrorHandler<TRouter, TRequest> | undefined;
  responseMeta?: ResponseMetaFn<TRouter> | undefined;
}

export interface JsonAnswer {
  status: number;
  headers: Record<string, string | string[]>;
  body: string;
}

interface Result {
  data?: unknown;
  error?: TRPCError;
}

const isAsyncIterable = (value: unknown): boolean => isRecord(value) && Symbol.asyncIterator in value;
const isPromise = (value: unknown): boolean =>
  typeof (value as Promise<unknown> | null)?.then === 'function' &&
  typeof (value as Promise<unknown>).catch === 'function';

function needsStream(data: unknown): boolean {
  if (!isRecord(data)) return false;
  return (
    isAsyncIterable(data) || Object.values(data).some((value) => isPromise(value) || isAsyncIterable(value))
  );
}

function streamRefusal(): TRPCError {
  const message = 'Cannot use stream-like response in non-streaming request - use httpBatchStreamLink';
  return new TRPCError({ code: 'UNSUPPORTED_MEDIA_TYPE', message });
}

function addHeaders(
  headers: JsonAnswer['headers'],
  added: ReturnType<ResponseMetaFn<AnyTRPCRouter>>['headers'],
): void {
  const all = new Headers(
    Object.entries(headers).flatMap(([name, values]) => [values].flat().map((value) => [name, value])),
  );
  if (added instanceof Headers) for (const [name, value] of added) all.append(name, value);
  else {
    for (const [name, values] of Object.entries(added ?? {})) {
      if (typeof values === 'string') all.set(name, values);
      else if (Array.isArray(values)) for (const value of values) all.append(name, value);
    }
  }
  for (const [name, value] of all) headers[name] = name === 'set-cookie' ? all.getSetCookie() : value;
}

/** One request. It follows tRPC's `resolveResponse` step by step, and a differential test holds it there. */
class Exchange<TRouter extends AnyTRPCRouter, TRequest> {
  readonly #call: JsonCall;
  readonly #options: JsonCallOptions<TRouter, TRequest>;
  readonly #inputs: CallInputs;
  readonly #headers: JsonAnswer['headers'] = { vary: 'trpc-accept, accept' };
  #info: TRPCRequestInfo | undefined;
  #ctx: inferRouterContext<TRouter> | undefined;

  constructor(call: JsonCall, options: JsonCallOptions<TRouter, TRequest>) {
    this.#call = call;
    this.#options = options;
    this.#inputs = new CallInputs(options.router, call, options.body);
  }

  #describe(): TRPCRequestInfo {
    const { paths, isBatch, type, url } = this.#call;
    const { router, signal } = this.#options;
    this.#info ??= {
      isBatchCall: isBatch,
      accept: null,
      calls: paths.map((path, batchIndex) => ({
        batchIndex,
        path,
        procedure: router._def.procedures[path],
        getRawInput: () => this.#inputs.read(batchIndex),
        result: () => this.#inputs.parsed[batchIndex],
      })),
      type,
      connectionParams: null,
      signal: signal ?? new AbortController().signal,
      url,
    };
    return this.#info;
  }

  async answer(): Promise<JsonAnswer> {
    const { isBatch, paths } = this.#call;
    let contextError: TRPCError | undefined;
    try {
      // `info` is built only for a `createContext` that reads it.
      const describe = (): TRPCRequestInfo => this.#describe();
      this.#ctx = await this.#options.createContext({
        get info() {
          return describe();
        },
      });
    } catch (cause) {
      contextError = getTRPCErrorFromUnknown(cause);
    }

    try {
      const results = isBatch
        ? await Promise.all(paths.map((path, index) => this.#run(path, index, contextError)))
        : [await this.#run(paths[0] ?? '', 0, contextError)];
      this.#headers['content-type'] = 'application/json';
      for (const result of results) {
        if (!needsStream(result.data)) continue;
        if (!isBatch) throw streamRefusal();
        result.error = streamRefusal();
      }
      const responses = results.map(({ data, error }, index) =>
        error ? this.#refusal(error, index) : { result: { data } },
      );
      const status = this.#status(responses, results);
      return {
        status,
        headers: this.#headers,
        body: this.#serialise(isBatch ? responses : (responses[0] ?? [])),
      };
    } catch (cause) {
      const error = this.#report(cause, -1);
      const response = this.#refusal(error, -1);
      const body = this.#serialise(response);
      return { status: this.#status([response], [{ error }]), headers: this.#headers, body };
    }
  }

  async #run(path: string, batchIndex: number, contextError: TRPCError | undefined): Promise<Result> {
    const { router, signal } = this.#options;
    const getRawInput = (): Promise<unknown> => this.#inputs.read(batchIndex);
    try {
      if (contextError) throw contextError;
      const { type } = this.#call;
      return {
        data: await callTRPCProcedure({
          router,
          path,
          getRawInput,
          ctx: this.#ctx,
          type,
          signal,
          batchIndex,
        }),
      };
    } catch (cause) {
      return { error: this.#report(cause, batchIndex) };
    }
  }

  /** An index of -1 stands for the request as a whole. */
  #about(error: TRPCError, index: number) {
    const { type, paths } = this.#call;
    return { error, type, path: paths[index], input: this.#inputs.parsed[index], ctx: this.#ctx };
  }

  #report(cause: unknown, index: number): TRPCError {
    const error = getTRPCErrorFromUnknown(cause);
    this.#options.onError?.({ ...this.#about(error, index), req: this.#options.req });
    return error;
  }

  #refusal(error: TRPCError, index: number): TRPCResponse {
    return {
      error: getErrorShape({ config: this.#options.router._def._config, ...this.#about(error, index) }),
    };
  }

  #serialise(responses: TRPCResponse | TRPCResponse[]): string {
    return JSON.stringify(transformTRPCResponse(this.#options.router._def._config, responses));
  }

  #status(responses: TRPCResponse[], results: Result[]): number {
    const errors = results.map(({ error }) => error);
    const status = errors.some(Boolean) ? getHTTPStatusCode(responses, errors) : 200;
    const meta = this.#options.responseMeta?.({
      ctx: this.#ctx,
      info: this.#describe(),
      paths: this.#call.paths,
      data: responses as Parameters<ResponseMetaFn<TRouter>>[0]['data'],
      errors: errors.filter((error) => error !== undefined),
      eagerGeneration: false,
      type: this.#call.type,
    });
    if (meta?.headers) addHeaders(this.#headers, meta.headers);
    return meta?.status || status;
  }
}

/**
 * Answers what `readJsonCall` found, as tRPC would, with no `Request`, `Response` or stream in between.
 * For frameworks that write the response themselves, such as Fastify.
 * @example
 * const call = readJsonCall({ router }, { method, headers, url, path });
 * const { status, headers, body } = await answerJsonCall(call, { router, req, body: text, createContext });
 */
export function answerJsonCall<TRouter extends AnyTRPCRouter, TRequest>(
  call: JsonCall,
  options: JsonCallOptions<TRouter, TRequest>,
): Promise<JsonAnswer> {
  return new Exchange(call, options).answer();
}
