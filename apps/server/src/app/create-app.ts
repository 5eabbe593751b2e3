import { assertGuarded } from '@postern/guards';
import type { FastifyInstance } from 'fastify';
import { createBareApp } from '../platform/http/create-bare-app.ts';
import { registerFileRoutes } from '../platform/http/file-routes.ts';
import { registerHealth } from '../platform/http/health.ts';
import { registerTrpc } from '../platform/http/trpc-endpoint.ts';
import type { WebApps } from '../platform/http/web-apps.ts';
import { registerMetrics } from '../platform/observability/metrics.ts';
import { router } from '../platform/procedures.ts';
import type { Services } from '../platform/services.ts';
import { registerPages } from './pages.ts';
import { ENDPOINTS, FILE_ROUTES } from './router.ts';

export async function createApp(services: Services, webApps: WebApps): Promise<FastifyInstance> {
  for (const endpoint of ENDPOINTS) assertGuarded(endpoint.router, { requirePermission: true });
  const files = Object.fromEntries(
    FILE_ROUTES.map(({ method, url, procedure }) => [`${method} ${url}`, procedure]),
  );
  assertGuarded(router(files), { requirePermission: true });

  const app = await createBareApp(services, webApps);
  registerMetrics(app, services);
  registerHealth(app, services);
  for (const endpoint of ENDPOINTS) registerTrpc(app, services, endpoint);
  registerFileRoutes(app, services, FILE_ROUTES);
  registerPages(app, services, webApps);
  return app;
}
