import type { AnyTRPCProcedure } from '@trpc/server';
import type { FastifyInstance } from 'fastify';
import { createContext } from '../context.ts';
import { Download } from '../files/download.ts';
import type { Services } from '../services.ts';
import { releaseBody } from './receive-body.ts';
import { sendDownload } from './send-download.ts';

/**
 * An upload or download. It is a procedure like any other, so the same guards and checks apply.
 * Its input is the URL's parameters and query. It returns a `Download`, or something to send as JSON.
 */
export interface FileRoute {
  method: 'GET' | 'POST';
  url: string;
  procedure: AnyTRPCProcedure;
}

export function registerFileRoutes(app: FastifyInstance, services: Services, routes: FileRoute[]): void {
  // The embedded database has a folder on a real disk. The system's temporary one may be in memory.
  const { DATABASE_URL, DATA_DIR } = services.settings;
  const config = { spoolFolder: DATABASE_URL ? undefined : DATA_DIR };
  app.register(async (scope) => {
    // The body stays unread until the guards have passed and the handler asks for it.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));

    for (const { method, url, procedure } of routes) {
      scope.route({
        method,
        url,
        config,
        async handler(request, reply) {
          const result = await procedure({
            ctx: createContext(services, request, reply),
            getRawInput: async () => Object.assign({}, request.query, request.params),
            path: url,
            type: procedure._def.type,
            signal: undefined,
            batchIndex: 0,
          }).finally(() => releaseBody(request));
          return result instanceof Download ? sendDownload(result, request, reply) : result;
        },
      });
    }
  });
}
