import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { WEB_APP_FOLDERS } from '../../paths.ts';
import type { ContentPolicy } from './edge.ts';
import { ALWAYS } from './edge.ts';

export type WebApp = keyof typeof WEB_APP_FOLDERS;

/** Where the two web apps come from: their builds, or Vite while developing. */
export interface WebApps {
  contentPolicy?: ContentPolicy;
  registerAssets(app: FastifyInstance): void;
  html(name: WebApp): Promise<string>;
}

export const builtWebApps: WebApps = {
  registerAssets(app) {
    app.register(fastifyStatic, { serve: false, preCompressed: true });
    for (const [name, folder] of Object.entries(WEB_APP_FOLDERS)) {
      app.get<{ Params: { '*': string } }>(`/${name}/assets/*`, { config: ALWAYS }, (request, reply) =>
        reply
          .header('vary', 'accept-encoding')
          .sendFile(request.params['*'], join(folder, 'assets'), { maxAge: '1y', immutable: true }),
      );
    }
    // Outside `assets`, since a service worker reaches only what lies under its own folder.
    app.get('/admin/service-worker.js', { config: ALWAYS }, (_request, reply) =>
      reply.sendFile('service-worker.js', WEB_APP_FOLDERS.admin, { cacheControl: false }),
    );
  },
  html: (name) => readFile(join(WEB_APP_FOLDERS[name], 'index.html'), 'utf8'),
};
