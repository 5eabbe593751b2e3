import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const workers = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.worker.ts'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: [
    { in: 'src/app/cli/postern.ts', out: 'postern' },
    ...workers.map((path) => ({ in: `src/${path}`, out: basename(path, '.ts') })),
  ],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  conditions: ['@postern/source'],
  // Only this repository's own packages are bundled.
  external: Object.keys({ ...dependencies, ...optionalDependencies }).filter(
    (name) => !name.startsWith('@postern/'),
  ),
  logLevel: 'warning',
});
cpSync('src/platform/pdf/template', 'dist/template', { recursive: true });
