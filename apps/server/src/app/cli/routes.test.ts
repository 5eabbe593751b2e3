import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { FastifyInstance } from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer } from '../../testing/server.ts';
import { listRoutes, printRoutes } from './routes.ts';

test('prints each procedure with its level, limit and guards', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  printRoutes({});
  const lines = String(log.mock.calls[0]).replace(/ +/g, ' ').split('\n');
  expect(lines).toContain(
    'POST /admin/trpc/services.revoke admin staff 12000/60s authed(session|service|apiKey|firebase) > rateLimit > permission(service)',
  );
  expect(lines).toContain(
    'POST /admin/trpc/auth.login - door 600/60s, sign-in 15/300s rateLimit > rateLimit > public(is a way to sign in)',
  );
});

test('lists by path, then by method', () => {
  const routes = listRoutes().map(({ path, method }) => `${path} ${method}`);
  expect(routes).toEqual([...routes].sort());
});

// The walk reads each level from the guard itself, so only this notices a guard that was weakened.
test('guards each route as routes.snapshot.txt says', async () => {
  const lines = listRoutes().map(
    ({ method, path, level, limit, guards }) =>
      `${path} ${method} | ${level || '-'} | ${limit || '-'} | ${guards}\n`,
  );
  await expect(lines.sort().join('')).toMatchFileSnapshot('routes.snapshot.txt');
});

test('leaves out no route that the server has', async () => {
  const urls = new Set<string>();
  const collect = (message: unknown) =>
    (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', ({ url }) => void urls.add(url));
  subscribe('fastify.initialization', collect);
  const server = await startTestServer({ env: { METRICS_TOKEN: 'a-made-up-metrics-token' } }).finally(() =>
    unsubscribe('fastify.initialization', collect),
  );
  onTestFinished(server.close);

  const listed = listRoutes().map(({ path }) => path.replace(/\/trpc\/.+/, '/trpc/:path'));
  const isShell = (url: string) =>
    /^\/(admin|portal)\/([\w-]+|service-worker\.js|assets\/\*|preview\/\*)$/.test(url);
  expect(urls).toContain('/metrics');
  expect([...urls].filter((url) => !listed.includes(url) && !isShell(url))).toEqual([]);
});
