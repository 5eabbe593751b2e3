import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const PACKAGE = dirname(require.resolve('pdfjs-dist/package.json'));
const FOLDERS = ['cmaps', 'iccs', 'standard_fonts', 'wasm'];

/** Serves what pdf.js fetches by name (character maps, fonts, image decoders) from the portal's own origin. */
export function pdfjsAssets(): Plugin {
  // Files under assets/ are cached for good, so the folder is named after the version.
  const target = `assets/pdfjs-${require('pdfjs-dist/package.json').version}`;
  return {
    name: 'pdfjs-assets',
    config: ({ base }, { command }) => {
      const folder = command === 'build' ? target : 'node_modules/pdfjs-dist';
      return { define: { 'import.meta.env.PDFJS_ASSETS': JSON.stringify(`${base}${folder}`) } };
    },
    generateBundle() {
      for (const folder of FOLDERS) {
        for (const name of readdirSync(join(PACKAGE, folder))) {
          const source = readFileSync(join(PACKAGE, folder, name));
          this.emitFile({ type: 'asset', fileName: `${target}/${folder}/${name}`, source });
        }
      }
    },
  };
}
