// Adds dist/cjs to the package in the working folder: its ES modules as CommonJS, file by file, so that all import
// paths share one copy of each module.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';

const require = createRequire(resolve('package.json'));
const { build } = require('esbuild');
const { imports, sideEffects } = require('./package.json');

const OUT = resolve('dist/cjs');
const JOSE = join(OUT, 'jose.js');
// Jest can run no `import()`.
const COMMONJS = { format: 'cjs', platform: 'node', bundle: true, supported: { 'dynamic-import': false } };

rmSync(OUT, { recursive: true, force: true });
const files = readdirSync('dist', { recursive: true });
for (const name of files.filter((file) => file.endsWith('.d.ts')))
  cpSync(join('dist', name), join(OUT, name));

// jose exists only as an ES module, which Jest cannot load, so the CommonJS build carries a copy.
const licence = readFileSync(join(dirname(require.resolve('jose/package.json')), 'LICENSE.md'), 'utf8');
await build({
  ...COMMONJS,
  entryPoints: [require.resolve('jose')],
  outfile: JOSE,
  absWorkingDir: dirname(require.resolve('jose')),
  banner: { js: `/*! jose ${require('jose/package.json').version}\n${licence}*/` },
});

const inOut = (file) => join(OUT, relative('dist', file));

/** A `#` import would be looked up in the package.json below, so it is settled here, as Node would settle it. */
function keepImport({ kind, path, importer }) {
  if (kind === 'entry-point') return undefined;
  if (path !== 'jose' && !path.startsWith('#')) return { path, external: true };
  const target = path === 'jose' ? JOSE : inOut(imports[path].node.default);
  return { path: `./${relative(dirname(inOut(importer)), target).replaceAll('\\', '/')}`, external: true };
}

await build({
  ...COMMONJS,
  entryPoints: files.filter((file) => file.endsWith('.js')).map((file) => join('dist', file)),
  outbase: 'dist',
  outdir: OUT,
  plugins: [{ name: 'keep-imports', setup: (plugin) => plugin.onResolve({ filter: /./ }, keepImport) }],
});

writeFileSync(join(OUT, 'package.json'), JSON.stringify({ type: 'commonjs', sideEffects }));
