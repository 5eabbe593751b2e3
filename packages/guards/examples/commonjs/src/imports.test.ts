import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { authed, createLimiter, createServiceKeyPair, fromNode, serviceJwt } from '@postern/guards';
import { apiKey } from '@postern/guards/api-key';
import { betterAuthSession } from '@postern/guards/better-auth';
import { createNodeHandler } from '@postern/guards/node';
import { oidcBearer } from '@postern/guards/oidc';
import { postgresStore } from '@postern/guards/postgres';
import { verifyOrigin } from '@postern/guards/ws';
import { createPostern } from '@postern/sdk';

test('every import path loads', () => {
  for (const each of [
    apiKey,
    betterAuthSession,
    createNodeHandler,
    oidcBearer,
    postgresStore,
    verifyOrigin,
  ]) {
    expect(each).toBeInstanceOf(Function);
  }
});

test('the SDK signs a token that the guards verify', async () => {
  const { publicKey, privateKey } = createServiceKeyPair();
  const [serviceId, keyId] = [crypto.randomUUID(), crypto.randomUUID()];
  const find = () => ({ publicKey, issuer: serviceId, user: { name: 'Billing' } });
  const guard = authed({ authenticators: [serviceJwt({ audience: 'postern', find })] });
  const server = createServer(async (req, res) => {
    const { user } = await guard.check({ request: fromNode(req, res) });
    res
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ result: { data: user } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const postern = createPostern({
    url,
    credential: ['postern-service', serviceId, keyId, publicKey, privateKey].join('.'),
  });
  await expect(postern.auth.me().finally(() => server.close())).resolves.toEqual({ name: 'Billing' });
});

test('a Redis URL loads its driver', async () => {
  const onEvent = jest.fn();
  const server = createServer().on('connection', (socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const limiter = createLimiter({
    redis: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`,
    onEvent,
  });
  await Promise.all([once(server, 'connection'), limiter.check('k', { limit: 1, windowMs: 1000 })]);
  await limiter.close();
  server.close();
  expect(onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: 'limiter_degraded' }));
});
