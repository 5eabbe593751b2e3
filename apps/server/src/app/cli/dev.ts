import type { WebApp, WebApps } from '../../platform/http/web-apps.ts';
import { serve } from './serve.ts';

const VITE: Record<WebApp, string> = { admin: 'http://127.0.0.1:5173', portal: 'http://127.0.0.1:5174' };
const VITE_PATH = /^\/(admin|portal)\/(@|src\/|node_modules\/|assets\/)/;

/** Passes pages and modules through from Vite, so that cookies and links work as in production. */
const viteWebApps: WebApps = {
  // Hot reloading needs an inline script and a WebSocket.
  contentPolicy: {
    'script-src': ["'self'", "'unsafe-inline'", "'wasm-unsafe-eval'"],
    'connect-src': ["'self'", 'ws://127.0.0.1:*', 'ws://localhost:*'],
    'worker-src': ["'self'", 'blob:'],
  },
  registerAssets(app) {
    app.addHook('onRequest', async (request, reply) => {
      const name = VITE_PATH.exec(request.url)?.[1] as WebApp | undefined;
      if (!name) return;
      const response = await fetch(VITE[name] + request.url, {
        headers: { accept: request.headers.accept ?? '*/*' },
      });
      reply.code(response.status).type(response.headers.get('content-type') ?? 'text/plain');
      return reply.send(Buffer.from(await response.arrayBuffer()));
    });
  },
  html: async (name) => (await fetch(`${VITE[name]}/${name}/`)).text(),
};

process.env.NODE_ENV ??= 'development';
// The script runs in apps/server, and should find the same data as `pnpm start`.
process.env.DATA_DIR ||= '../../data';
await serve({ webApps: viteWebApps });
