import { once } from 'node:events';

/** Serves on loopback until the test ends. */
export async function listen(test, server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
