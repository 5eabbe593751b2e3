import { afterAll, beforeAll } from 'vitest';
import type { TestServer, TestServerOptions } from './server.ts';
import { startTestServer } from './server.ts';

/** One server for the enclosing suite. Its fields are there once the first test runs. */
export function useServer(options?: TestServerOptions) {
  const server = {} as TestServer;
  beforeAll(async () => {
    Object.assign(server, await startTestServer(options));
  });
  afterAll(() => server.close?.());
  return server;
}
