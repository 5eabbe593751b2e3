import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, errorOf } from './answers.ts';
import { PosternError } from './error.ts';
import type { CallOptions } from './types.ts';

export interface Call {
  url: URL;
  method: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string | Blob;
}

export type Transport = (call: Call, options?: CallOptions) => Promise<Answer>;

const FIRST_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 10_000;
const PASSING_CODES: string[] = ['TOO_MANY_REQUESTS', 'SERVICE_UNAVAILABLE', 'TIMEOUT'];

async function attempt(
  call: Call,
  token: string,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Answer | PosternError> {
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(call.url, {
      method: call.method,
      body: call.body,
      headers: { ...call.headers, authorization: `Bearer ${token}` },
      // Following one would turn a POST into a GET, or send a report to another host.
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const answer = { status: response.status, headers: response.headers, body: await response.blob() };
    return response.ok ? answer : errorOf(answer);
  } catch (cause) {
    signal?.throwIfAborted();
    return timeout.aborted
      ? new PosternError(`Postern did not answer within ${timeoutMs} ms.`, {
          reason: 'timeout',
          code: 'TIMEOUT',
        })
      : new PosternError(
          `No answer came from ${call.url.origin}.`,
          { reason: 'connection_lost', code: 'SERVICE_UNAVAILABLE' },
          { cause },
        );
  }
}

/** Doubles each time. The random half keeps clients that failed together from returning together. */
function backoffMs(retried: number): number {
  return Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** retried) * (0.5 + Math.random() / 2);
}

export function createTransport(token: () => Promise<string>, defaults: CallOptions): Transport {
  return async (call, options = {}) => {
    const { signal } = options;
    const timeoutMs = options.timeoutMs ?? defaults.timeoutMs ?? 30_000;
    const maxWaitMs = options.maxWaitMs ?? defaults.maxWaitMs ?? 60_000;
    const retries = options.retries ?? defaults.retries ?? 4;

    const key = call.method === 'POST' ? (options.idempotencyKey ?? randomUUID()) : undefined;
    // Here, so that a key that is no header value throws and is not taken for a lost connection.
    const headers = Object.fromEntries(
      new Headers({ ...call.headers, ...(key !== undefined && { 'idempotency-key': key }) }),
    );

    for (let retried = 0; ; retried++) {
      const outcome = await attempt({ ...call, headers }, await token(), timeoutMs, signal);
      if (!(outcome instanceof PosternError)) return outcome;
      const { code, retryAfterMs = 0 } = outcome;
      const mayRetry = retried < retries && PASSING_CODES.includes(code) && retryAfterMs <= maxWaitMs;
      if (!mayRetry) throw Object.assign(outcome, key && { idempotencyKey: key });
      await sleep(retryAfterMs + backoffMs(retried), undefined, { signal }).catch(() =>
        signal?.throwIfAborted(),
      );
    }
  };
}
