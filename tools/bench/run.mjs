// Bundles as the server's own build does, since a TypeScript loader would add its cost to what is measured.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));
const { dependencies } = JSON.parse(readFileSync(`${here}../../package.json`, 'utf8'));
const { devDependencies } = JSON.parse(readFileSync(`${here}package.json`, 'utf8'));

await build({
  absWorkingDir: here,
  entryPoints: ['src/bench.ts', 'src/serve-stack.ts', 'src/set-report.ts', 'src/weigh-limiter.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  conditions: ['@postern/source'],
  external: Object.keys({ ...dependencies, ...devDependencies }).filter(
    (name) => !name.startsWith('@postern/'),
  ),
  // The test kit brings a CommonJS package into the bundle.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  logLevel: 'warning',
});
await import('./dist/bench.js');
