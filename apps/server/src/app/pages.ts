import { audience as audiences } from '@postern/contract/common';
import { cleanToken } from '@postern/contract/link-token';
import { SSO_RETURN_PATH } from '@postern/contract/sso';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { linkPageProcedure } from '../modules/delivery/index.ts';
import { hasStaffCookie } from '../modules/identity/index.ts';
import { createContext } from '../platform/context.ts';
import { ALWAYS } from '../platform/http/edge.ts';
import { reportError } from '../platform/http/send-error.ts';
import type { WebApp, WebApps } from '../platform/http/web-apps.ts';
import type { Services } from '../platform/services.ts';

type Handler = (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply>;

// By default, nginx answers 502 when the headers of a response exceed 4 KiB.
const MAX_NEXT_LENGTH = 2000;

function signInAddress(url: string): string {
  const next = encodeURIComponent(url);
  return next.length > MAX_NEXT_LENGTH ? '/admin/sign-in' : `/admin/sign-in?next=${next}`;
}

/** A page is the same empty shell for everybody. All data comes through guarded procedures. */
export function registerPages(app: FastifyInstance, services: Services, webApps: WebApps): void {
  const page =
    (name: WebApp): Handler =>
    async (_request, reply) =>
      reply.type('text/html; charset=utf-8').send(await webApps.html(name));

  const staffPage =
    (name: WebApp): Handler =>
    async (request, reply) =>
      hasStaffCookie(createContext(services, request, reply))
        ? page(name)(request, reply)
        : reply.redirect(signInAddress(request.url));

  webApps.registerAssets(app);
  for (const url of ['/', '/admin']) app.get(url, (_request, reply) => reply.redirect('/admin/'));
  for (const name of ['sign-in', 'setup', 'join', 'reset']) app.get(`/admin/${name}`, page('admin'));
  app.get('/admin/maintenance', { config: ALWAYS }, page('admin'));
  app.get(SSO_RETURN_PATH, { config: ALWAYS }, page('admin'));
  app.get('/admin/preview/*', staffPage('portal'));
  app.get('/admin/*', staffPage('admin'));
  app.get('/portal/*', page('portal'));

  for (const audience of audiences.options) {
    const checkLink = linkPageProcedure(audience);
    // The status tells the link's state. Mail scanners fetch this too, so it does not count as opening.
    app.get<{ Params: { token: string } }>(`/portal/${audience}/:token`, async (request, reply) => {
      const ctx = createContext(services, request, reply);
      const headers = { ...request.headers, authorization: `Bearer ${cleanToken(request.params.token)}` };
      try {
        await checkLink({
          ctx: { ...ctx, request: { ...ctx.request, headers } },
          getRawInput: async () => undefined,
          path: `/portal/${audience}/:token`,
          type: 'query',
          signal: undefined,
          batchIndex: 0,
        });
      } catch (error) {
        const { httpStatus } = reportError(error, request, reply).data;
        reply.code(httpStatus === 401 ? 404 : httpStatus);
      }
      return page('portal')(request, reply);
    });
  }
}
