import type { TestServer } from '@postern/server/testing/server';
import { type ClientOptions, createPostern, PosternError } from '../index.ts';

export async function addService(server: TestServer, level: 'read' | 'write' | 'admin' = 'admin') {
  const { id, credential } = await server.owner.api.services.create.mutate({
    workspaceId: server.workspaceId,
    name: 'Made-up service',
    level,
  });
  const connect = (options: Partial<ClientOptions> = {}) =>
    createPostern({ url: server.url, credential, ...options });
  const addKey = async () => (await server.owner.api.services.createKey.mutate({ serviceId: id })).key;
  return { id, credential, connect, addKey };
}

export async function addAccount({ owner, workspaceId }: TestServer, credits: number) {
  const { uid } = await owner.api.accounts.create.mutate({
    workspaceId,
    credits,
    name: 'Made-up customer',
    email: `${crypto.randomUUID()}@example.com`,
    password: 'a made-up password',
  });
  return { uid, balance: async () => (await owner.api.accounts.get.query({ uid })).balance };
}

export async function failure(call: Promise<unknown>) {
  const outcome = await call.catch((error) => error);
  if (!(outcome instanceof PosternError)) throw new Error(`Did not fail with a PosternError: ${outcome}`);
  return outcome;
}
