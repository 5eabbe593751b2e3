import { randomUUID } from 'node:crypto';
import { resultOf } from './answers.ts';
import { PosternError } from './error.ts';
import type { Transport } from './transport.ts';
import type { CallOptions } from './types.ts';

/** A `list` is a query that pages; a `keyed` call is a booking, whose input has a key that never expires. */
export type Kind = 'query' | 'list' | 'mutation' | 'keyed';

type Fields = Record<string, unknown>;
type Method = (input?: Fields, options?: CallOptions) => Promise<unknown>;

function query(send: Transport, address: URL): Method {
  return async (input, options) => {
    const url = new URL(address);
    if (input !== undefined) url.searchParams.set('input', JSON.stringify(input));
    return resultOf(await send({ url, method: 'GET' }, options));
  };
}

function mutation(send: Transport, url: URL): Method {
  const headers = { 'content-type': 'application/json' };
  return async (input, options) =>
    resultOf(await send({ url, method: 'POST', headers, body: JSON.stringify(input) }, options));
}

function withKey(mutate: Method): Method {
  return async (input, options) => {
    const idempotencyKey = input?.idempotencyKey ?? options?.idempotencyKey ?? randomUUID();
    try {
      return await mutate({ ...input, idempotencyKey }, options);
    } catch (error) {
      if (error instanceof PosternError) error.idempotencyKey = String(idempotencyKey);
      throw error;
    }
  };
}

function withPaging(fetchPage: Method): Method {
  async function* all(input?: Fields, options?: CallOptions): AsyncGenerator<unknown, void> {
    let cursor = input?.cursor;
    do {
      const page = (await fetchPage({ ...input, cursor }, options)) as {
        items: unknown[];
        nextCursor: unknown;
      };
      yield* page.items;
      cursor = page.nextCursor;
    } while (cursor);
  }
  return Object.assign(fetchPage, { all });
}

export function createMethod(send: Transport, url: URL, kind: Kind): Method {
  if (kind === 'query') return query(send, url);
  if (kind === 'list') return withPaging(query(send, url));
  return kind === 'keyed' ? withKey(mutation(send, url)) : mutation(send, url);
}
