// npm runs this before it packs the product or installs it from git. Only pnpm can build the workspace.
import { execSync } from 'node:child_process';
import { basename } from 'node:path';

const underPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');

if (!underPnpm) {
  // Output goes to stderr, because the output of `npm pack` is the file's name.
  const run = (command) =>
    execSync(`npx --yes pnpm@10 ${command}`, {
      stdio: ['ignore', 2, 2],
      // npm hands its flags down, and these would change what npx and pnpm do.
      env: { ...process.env, CI: 'true', npm_config_dry_run: '', npm_config_global: '', npm_config_json: '' },
    });
  run('install --frozen-lockfile --ignore-scripts --prod=false');
  run('build');
}
