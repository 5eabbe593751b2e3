import { delimiter } from 'node:path';
import which from 'which';

// Debian keeps these off an ordinary user's PATH.
const EXTRA_FOLDERS: string[] = [
  '/usr/sbin',
  ...[19, 18, 17, 16, 15].map((major) => `/usr/lib/postgresql/${major}/bin`),
];

const COMMANDS = {
  postgres: ['initdb'],
  pgbouncer: ['pgbouncer'],
  redis: ['redis-server'],
  nginx: ['nginx'],
  chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  caddy: ['caddy'],
  compose: ['docker-compose'],
  firefox: ['firefox-esr', 'firefox'],
  geckodriver: ['geckodriver'],
  webkit: ['WebKitWebDriver'],
  xvfb: ['Xvfb'],
  openssl: ['openssl'],
  pdftoppm: ['pdftoppm'],
  curl: ['curl'],
  jq: ['jq'],
  python: ['python3'],
  verapdf: ['verapdf'],
  firebase: ['firebase'],
} as const;

export type Program = keyof typeof COMMANDS;

/** The program's path. Names listed in `POSTERN_TEST_WITHOUT` count as not installed. */
export function findProgram(program: Program): string | undefined {
  if (process.env.POSTERN_TEST_WITHOUT?.split(',').includes(program)) return undefined;
  const path = [process.env.PATH, ...EXTRA_FOLDERS].join(delimiter);
  return COMMANDS[program]
    .map((name) => which.sync(name, { path, nothrow: true }))
    .find((found) => found !== null);
}

export function requireProgram(program: Program): string {
  const path = findProgram(program);
  if (!path) throw new Error(`${program} is not installed`);
  return path;
}

/** For `describe.skipIf(lacks('redis'))`. */
export function lacks(...programs: Program[]): boolean {
  return programs.some((program) => !findProgram(program));
}

export function missingPrograms(): Program[] {
  return (Object.keys(COMMANDS) as Program[]).filter((program) => lacks(program));
}
