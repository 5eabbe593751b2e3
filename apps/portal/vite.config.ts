import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { pdfjsAssets } from './vite/pdfjs-assets.ts';
import { preloadApp } from './vite/preload-app.ts';

const PORT = 5174;

export default defineConfig({
  base: '/portal/',
  plugins: [
    react(),
    pdfjsAssets(),
    preloadApp('src/app/start.tsx'),
    compression({ algorithms: ['gzip'], include: /\.(m?js|css|wasm)$/ }),
  ],
  resolve: { conditions: ['@postern/source', ...defaultClientConditions] },
  server: { host: '127.0.0.1', port: PORT, strictPort: true, hmr: { clientPort: PORT } },
  // The one large chunk is pdf.js, which loads on demand. A browser test holds the first load to its budget.
  build: { chunkSizeWarningLimit: 900, reportCompressedSize: false },
});
