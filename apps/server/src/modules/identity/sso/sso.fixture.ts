import type { Oidc } from '@postern/testkit/oidc';
import { createTRPCClient, httpLink } from '@trpc/client';
import type { AdminRouter } from '../../../app/router.ts';
import type { TestServer } from '../../../testing/server.ts';

/** A visitor who keeps cookies and follows redirects, as a browser would. */
export function visitorOf(server: TestServer, provider: Oidc) {
  const cookies = new Map<string, string>();
  const address = server.newAddress();
  async function request(url: string | URL | Request, init: RequestInit = {}) {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(url, {
      ...init,
      redirect: 'manual',
      headers: { ...init.headers, ...address, cookie },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) cookies.set(name!, value);
      else cookies.delete(name!);
    }
    return response;
  }
  const api = createTRPCClient<AdminRouter>({
    links: [httpLink({ url: `${server.url}/admin/trpc`, fetch: request })],
  });

  /** Returns the query with which the provider sends them back. */
  async function visitProvider(account: string, afresh?: boolean) {
    let url = new URL((await api.sso.start.mutate({ afresh })).url);
    while (url.origin === provider.issuer) {
      const form = url.pathname.startsWith('/interaction/') && {
        method: 'POST',
        body: new URLSearchParams({ account }),
      };
      const response = await request(url, { ...form });
      const next = response.headers.get('location');
      if (!next) throw new Error(`The provider answered ${response.status}: ${await response.text()}`);
      url = new URL(next, url);
    }
    return url.search;
  }

  return {
    api,
    visitProvider,
    signIn: async (account: string, invitation?: string) =>
      api.sso.finish.mutate({ query: await visitProvider(account), invitation }),
  };
}
