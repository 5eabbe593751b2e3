import { createTRPCClient, httpLink, TRPCClientError } from '@trpc/client';
import type { AdminRouter, PortalRouter } from '../app/router.ts';

type Headers = Record<string, string>;

function fetcher(url: string, headers: Headers) {
  return (path: string, init: RequestInit & { headers?: Headers } = {}) =>
    fetch(url + path, { redirect: 'manual', ...init, headers: { ...headers, ...init.headers } });
}

export function staffClient(url: string, headers: Headers = {}) {
  const request = fetcher(url, headers);
  return {
    api: createTRPCClient<AdminRouter>({ links: [httpLink({ url: `${url}/admin/trpc`, headers })] }),
    fetch: request,
    upload: (path: string, fileName: string, bytes: Uint8Array) =>
      request(path, {
        method: 'POST',
        body: bytes,
        headers: { 'x-file-name': encodeURIComponent(fileName) },
      }),
  };
}

export function portalClient(url: string, headers: Headers = {}) {
  return {
    api: createTRPCClient<PortalRouter>({ links: [httpLink({ url: `${url}/portal/trpc`, headers })] }),
    fetch: fetcher(url, headers),
  };
}

export function tokenOf(link: string) {
  return link.split(/[/#]/).at(-1)!;
}

/** The `data` and message of the error with which a call must fail. */
export async function refusal(call: Promise<unknown>) {
  const outcome = await call.catch((error) => error);
  if (!(outcome instanceof TRPCClientError)) throw new Error(`Not refused: ${JSON.stringify(outcome)}`);
  return { ...outcome.data, message: outcome.message };
}
