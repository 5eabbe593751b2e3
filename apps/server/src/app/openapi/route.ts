import { anyUser } from '@postern/guards';
import { staffProcedure } from '../../modules/identity/index.ts';
import { sessionCookieName } from '../../platform/access/session-cookie.ts';
import type { FileRoute } from '../../platform/http/file-routes.ts';
import { describeApi, type StaffApi } from './describe-api.ts';

/** No feature can bring this route, since it describes them all. */
export function openApiRoute(api: StaffApi): FileRoute {
  const texts = new WeakMap<object, string>();
  return {
    method: 'GET',
    url: '/admin/openapi.json',
    procedure: staffProcedure.use(anyUser('describes the API, and holds no data')).query(({ ctx }) => {
      const { services } = ctx;
      const text =
        texts.get(services) ?? JSON.stringify(describeApi(api, services.publicUrl, sessionCookieName(ctx)));
      texts.set(services, text);
      ctx.request.setHeader('content-type', 'application/json; charset=utf-8');
      return text;
    }),
  };
}
