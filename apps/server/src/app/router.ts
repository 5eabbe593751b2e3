import type { AnyTRPCProcedure, AnyTRPCRouter, TRPCRouterRecord } from '@trpc/server';
import type { FileRoute } from '../platform/http/file-routes.ts';
import type { TrpcEndpoint } from '../platform/http/trpc-endpoint.ts';
import { makeRepeatable } from '../platform/idempotency/make-repeatable.ts';
import { router } from '../platform/procedures.ts';
import type { Brought } from './features.ts';
import { FEATURES } from './features.ts';
import { logReads } from './log-reads.ts';
import { openApiRoute } from './openapi/route.ts';

function routersOf<Part extends 'admin' | 'portal'>(part: Part): Brought<Part> {
  const routers: Record<string, TRPCRouterRecord> = {};
  for (const [name, procedures] of FEATURES.flatMap((feature) =>
    Object.entries<TRPCRouterRecord>(feature[part] ?? {}),
  )) {
    const taken = Object.keys(procedures).find((key) => routers[name]?.[key]);
    if (taken) throw new Error(`Two features bring ${name}.${taken}`);
    routers[name] = { ...routers[name], ...procedures };
  }
  return routers as Brought<Part>;
}

export const adminRouter = router(routersOf('admin'));
export const portalRouter = router(routersOf('portal'));

export type AdminRouter = typeof adminRouter;
export type PortalRouter = typeof portalRouter;

export const ENDPOINTS: TrpcEndpoint[] = [
  {
    prefix: '/admin/trpc',
    router: adminRouter,
    duringMaintenance: FEATURES.flatMap(({ duringMaintenance = [] }) => duringMaintenance),
  },
  { prefix: '/portal/trpc', router: portalRouter },
];

const files = FEATURES.flatMap((feature) => feature.files ?? []);

export const FILE_ROUTES: FileRoute[] = [...files, openApiRoute({ router: adminRouter, files })];

for (const procedure of Object.values<AnyTRPCProcedure>((adminRouter as AnyTRPCRouter)._def.procedures))
  makeRepeatable(procedure);
for (const { url, procedure } of FILE_ROUTES)
  if (url.startsWith('/admin/')) makeRepeatable(procedure, { isUpload: true });
logReads((adminRouter as AnyTRPCRouter)._def.procedures, FILE_ROUTES);
