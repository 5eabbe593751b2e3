import type { AnyTRPCProcedure, AnyTRPCRouter } from '@trpc/server';
import { headerValue, type RequestHeaders } from '../request.ts';

export interface PlainRequest {
  method: string | undefined;
  headers: RequestHeaders;
  url: URL;
  /** The procedures as the URL names them, such as `post.list,post.count`. */
  path: string;
}

/** tRPC's options of the same names. */
export interface JsonCallRules {
  router: AnyTRPCRouter;
  allowBatching?: boolean | undefined;
  batching?: { enabled: boolean } | undefined;
  allowMethodOverride?: boolean | undefined;
  maxBatchSize?: number | undefined;
}

/** A request for queries or mutations that exist, in JSON both ways. */
export interface JsonCall {
  url: URL;
  method: 'GET' | 'POST';
  type: 'query' | 'mutation';
  isBatch: boolean;
  paths: string[];
}

function isPlainJson(method: string | undefined, headers: RequestHeaders): method is JsonCall['method'] {
  if (headers['trpc-accept'] !== undefined || headerValue(headers, 'accept')?.includes('jsonl')) return false;
  const contentType = headerValue(headers, 'content-type');
  if (contentType === undefined) return method === 'GET';
  return (method === 'GET' || method === 'POST') && /^application\/json\s*(;|$)/i.test(contentType);
}

function procedurePath({ _def: { _config } }: AnyTRPCRouter, inUrl: string): string | undefined {
  try {
    const path = inUrl.includes('%') ? decodeURIComponent(inUrl) : inUrl;
    const separator: string = _config.pathSeparator ?? '.';
    return separator === '.' ? path : path.replaceAll(separator, '.');
  } catch {
    return undefined;
  }
}

/**
 * Undefined for all that tRPC's own handler should answer: streams, subscriptions, forms, lazy routers that have
 * not loaded yet, and every request that tRPC refuses as a whole.
 */
export function readJsonCall(
  rules: JsonCallRules,
  { method, headers, url, path }: PlainRequest,
): JsonCall | undefined {
  const {
    router,
    allowBatching = rules.batching?.enabled ?? true,
    maxBatchSize = Number.POSITIVE_INFINITY,
  } = rules;
  const named = procedurePath(router, path);
  if (named === undefined || !isPlainJson(method, headers) || url.searchParams.has('connectionParams'))
    return;

  const isBatch = url.searchParams.get('batch') === '1';
  const paths = isBatch ? named.split(',') : [named];
  if (isBatch && (!allowBatching || paths.length > maxBatchSize)) return;

  const typeOf = (each = ''): string | undefined =>
    (router._def.procedures[each] as AnyTRPCProcedure | undefined)?._def?.type;
  const type = typeOf(paths[0]);
  if ((type !== 'query' && type !== 'mutation') || paths.some((each) => typeOf(each) !== type)) return;
  const isRightMethod = type === 'query' ? method === 'GET' || rules.allowMethodOverride : method === 'POST';
  return isRightMethod ? { url, method, type, isBatch, paths } : undefined;
}
