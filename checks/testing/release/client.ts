import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export function importFromSdk(release: string, file: string) {
  return import(pathToFileURL(join(release, 'packages/sdk/dist', file)).href);
}

/** Plain HTTP, for what the SDK does not offer: a person's session, and the portal. */
export function httpClient(base: string, headers: Record<string, string> = {}) {
  async function send(path: string, init: RequestInit = {}) {
    const response = await fetch(`${base}/${path}`, {
      ...init,
      headers: { ...headers, 'content-type': 'application/json' },
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }
  const post = (path: string, input = {}) =>
    send(`trpc/${path}`, { method: 'POST', body: JSON.stringify(input) });
  const dataOf = async (response: Response) => (await response.json()).result.data;
  return {
    post,
    mutate: async (path: string, input = {}) => dataOf(await post(path, input)),
    query: async (path: string, input = {}) =>
      dataOf(await send(`trpc/${path}?input=${encodeURIComponent(JSON.stringify(input))}`)),
    download: async (path: string) => (await send(`files/${path}`)).blob(),
  };
}

export async function signIn(url: string, login: { email: string; password: string }) {
  const { headers } = await httpClient(`${url}/admin`).post('auth.login', login);
  return httpClient(`${url}/admin`, { cookie: headers.get('set-cookie')!.split(';')[0]! });
}

export const tokenOf = (link: string) => link.split(/[/#]/).at(-1)!;

export function portalClient(url: string, token?: string) {
  return httpClient(`${url}/portal`, token ? { authorization: `Bearer ${token}` } : {});
}
