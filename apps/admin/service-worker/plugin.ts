import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

// The server gives this page to anybody, and its query keeps real visits from being answered by the copy.
const EMPTY_PAGE = '/admin/sign-in?offline';
const NEEDED_OFFLINE = /\.(js|css|svg|woff2)$/;

/** Builds `service-worker.js` with the list of the files that the dashboard's build has made. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    async writeBundle({ dir }, bundle) {
      const files = Object.keys(bundle).filter((name) => NEEDED_OFFLINE.test(name));
      // Each file's name holds a hash of its content.
      const revision = createHash('sha256').update(files.sort().join()).digest('hex');
      const precached = [
        { url: EMPTY_PAGE, revision },
        ...files.map((name) => ({ url: `/admin/${name}`, revision: null })),
      ];
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: {
          PRECACHED: JSON.stringify(precached),
          EMPTY_PAGE: JSON.stringify(EMPTY_PAGE),
          'process.env.NODE_ENV': '"production"',
        },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: fileURLToPath(new URL('worker.ts', import.meta.url)),
            name: 'serviceWorker',
            formats: ['iife'],
            fileName: () => 'service-worker.js',
          },
        },
      });
    },
  };
}
