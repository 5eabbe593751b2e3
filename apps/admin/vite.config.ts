import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { serviceWorker } from './service-worker/plugin.ts';

export default defineConfig({
  base: '/admin/',
  plugins: [
    tanstackRouter(),
    react(),
    serviceWorker(),
    compression({ algorithms: ['gzip'], include: /\.(m?js|css|wasm)$/ }),
  ],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 800 },
  // The server passes page requests through to this port, but not the WebSocket.
  server: { host: '127.0.0.1', port: 5173, strictPort: true, hmr: { clientPort: 5173 } },
  clearScreen: false,
});
