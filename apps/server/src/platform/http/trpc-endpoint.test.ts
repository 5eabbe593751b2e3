import { createTRPCClient, httpBatchStreamLink } from '@trpc/client';
import { expect, it } from 'vitest';
import type { AdminRouter } from '../../app/router.ts';
import { staffClient } from '../../testing/clients.ts';
import { OWNER_EMAIL, PASSWORD } from '../../testing/server.ts';
import { useServer } from '../../testing/use-server.ts';

const server = useServer();

it('sets the cookie of a sign-in through the streaming link, and streams queries', async () => {
  let cookie = '';
  const link = httpBatchStreamLink({
    url: `${server.url}/admin/trpc`,
    headers: () => ({ cookie }),
    async fetch(url, init) {
      const response = await fetch(url, init as RequestInit);
      cookie ||= response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
      return response;
    },
  });
  const api = createTRPCClient<AdminRouter>({ links: [link] });
  await api.auth.login.mutate({ email: OWNER_EMAIL, password: PASSWORD });
  expect(await api.auth.me.query()).toMatchObject({ email: OWNER_EMAIL });
});

it.each([
  ['/admin/trpc/auth.me', {}, 'Bearer'],
  ['/admin/trpc/auth.me', { authorization: 'Bearer a.b.c' }, 'Bearer error="invalid_token"'],
  ['/portal/trpc/company.report', {}, 'Bearer'],
  ['/portal/trpc/customer.me', {}, 'Bearer'],
])('a 401 of %s to %j asks for a bearer token', async (path, headers, challenge) => {
  const response = await staffClient(server.url, headers).fetch(path);
  expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, challenge]);
});
