import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { email, newPassword } from '@postern/contract/common';
import { domain } from '@postern/contract/sso';
import { createClientKey } from '@postern/guards';
import { z } from 'zod';
import { faultOfAddress } from './db/postgres/address.ts';
import { StartupError } from './startup-error.ts';

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be an address such as ${example}`, abort: true });
}

function checkProxies(trustedProxies: string, context: z.RefinementCtx): void {
  try {
    createClientKey({ trustedProxies });
  } catch (error) {
    context.addIssue(error instanceof Error ? error.message : String(error));
  }
}

function checkOAuth(env: Record<string, unknown>, context: z.RefinementCtx): void {
  const needed = ['SMTP_OAUTH_TOKEN_URL', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'];
  if (!Object.keys(env).some((name) => name.startsWith('SMTP_OAUTH_'))) return;
  const refuse = (name: string, message: string) =>
    context.addIssue({ code: 'custom', path: [name], message });
  for (const name of needed)
    if (!env[name]) refuse(name, 'must be set together with the other SMTP_OAUTH settings');
  if (!URL.parse(String(env.SMTP_URL))?.username)
    refuse(
      'SMTP_URL',
      'must name the mailbox for OAuth, as in smtps://reports%40example.com@mail.example.com',
    );
}

function checkOidc(env: Record<string, unknown>, context: z.RefinementCtx): void {
  if (!Object.keys(env).some((name) => name.startsWith('OIDC_'))) return;
  for (const name of ['OIDC_ISSUER', 'OIDC_CLIENT_ID'].filter((name) => !env[name]))
    context.addIssue({
      code: 'custom',
      path: [name],
      message: 'must be set together with the other OIDC settings',
    });
}

function checkDatabaseUrl(address: string, context: z.RefinementCtx): void {
  const fault = faultOfAddress(address);
  if (fault) context.addIssue(fault);
}

const HOST_AND_PORT = /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/;

/** Spelt as a URL spells its host. */
function readHosts(list: string): string[] {
  const hosts = list.split(',').map((host) => host.trim().toLowerCase());
  return hosts
    .filter(Boolean)
    .map((host) => (isIP(host) === 6 ? (URL.parse(`http://[${host}]`)?.hostname ?? host) : host));
}

const schema = z
  .object({
    HOST: z
      .string()
      .refine(
        (host) => isIP(host) !== 0 || z.hostname().safeParse(host).success,
        'must be an address or a host name',
      )
      .default('127.0.0.1'),
    PORT: wholeNumber(0, 65_535).default(3000),
    PUBLIC_URL: url(/^https?$/, 'https://reports.example.com')
      .refine((value) => new URL(value).href === `${new URL(value).origin}/`, 'must not have a path')
      .transform((value) => new URL(value).origin)
      .optional(),
    DATA_DIR: z
      .string()
      .default('data')
      .transform((path) => resolve(path)),
    DATABASE_URL: z.string().trim().superRefine(checkDatabaseUrl).optional(),
    REDIS_URL: url(/^rediss?$/, 'redis://host:6379').optional(),
    RATE_LIMIT_STORE: z
      .literal('postgres', { error: 'can only be "postgres". For Redis, set REDIS_URL alone' })
      .optional(),
    PORTAL_CALLS_PER_MINUTE: wholeNumber(10, 100_000).default(60),
    TRUSTED_PROXIES: z.string().superRefine(checkProxies).default(''),
    ADMIN_EMAIL: email.optional(),
    ADMIN_PASSWORD: newPassword.optional(),
    LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
    SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.com').optional(),
    SMTP_MAILS_PER_MINUTE: wholeNumber(1, 60_000).optional(),
    SMTP_CONNECTIONS: wholeNumber(1, 100).optional(),
    SMTP_OAUTH_TOKEN_URL: url(/^https?$/, 'https://login.example.com/oauth2/token')
      .regex(/^(https:|http:\/\/(127\.0\.0\.1|localhost)(:\d+)?\/)/, 'must be an https address')
      .optional(),
    SMTP_OAUTH_CLIENT_ID: z.string().optional(),
    SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
    SMTP_OAUTH_SCOPE: z.string().optional(),
    SMTP_OAUTH_REFRESH_TOKEN: z.string().optional(),
    MAIL_FROM: email.optional(),
    FIREBASE_PROJECT_ID: z.string().optional(),
    FIREBASE_API_KEY: z.string().optional(),
    FIREBASE_AUTH_EMULATOR_HOST: z.string().optional(),
    OIDC_ISSUER: url(/^https?$/, 'https://login.example.com/realms/staff')
      .regex(/^(https:|http:\/\/(127\.0\.0\.1|localhost)(:\d+)?(\/|$))/, 'must be an https address')
      .refine((value) => !value.includes('/.well-known/'), 'must be the issuer, without /.well-known/…')
      .optional(),
    OIDC_CLIENT_ID: z.string().optional(),
    OIDC_CLIENT_SECRET: z.string().optional(),
    OIDC_NAME: z.string().max(40).optional(),
    OIDC_VERIFIED_DOMAINS: z
      .string()
      .transform((list) => list.split(','))
      .pipe(z.array(domain))
      .optional(),
    OIDC_CHECKS_SECOND_FACTOR: z.stringbool({ error: 'must be true or false' }).optional(),
    NODE_ENV: z.string().optional(),
    BACKUP_DIR: z
      .string()
      .transform((path) => resolve(path))
      .optional(),
    BACKUP_INTERVAL_MINUTES: wholeNumber(0, 10_080).default(60),
    BACKUP_KEEP: wholeNumber(1, 10_000).default(48),
    WEBHOOK_ALLOWED_HOSTS: z
      .string()
      .default('')
      .transform(readHosts)
      .pipe(z.array(z.string().regex(HOST_AND_PORT, 'must be a host such as ats.internal or 10.0.0.7:8080'))),
    METRICS_TOKEN: z.string().min(16).optional(),
  })
  .superRefine(checkOAuth)
  .superRefine(checkOidc)
  .refine((env) => !env.ADMIN_EMAIL || env.ADMIN_PASSWORD, {
    path: ['ADMIN_PASSWORD'],
    error: 'must be set together with ADMIN_EMAIL',
  })
  .refine((env) => !env.ADMIN_PASSWORD || env.ADMIN_EMAIL, {
    path: ['ADMIN_EMAIL'],
    error: 'must be set together with ADMIN_PASSWORD',
  })
  .refine((env) => !env.RATE_LIMIT_STORE || (env.DATABASE_URL && !env.REDIS_URL), {
    path: ['RATE_LIMIT_STORE'],
    error: 'needs DATABASE_URL, and no REDIS_URL',
  })
  .refine((env) => !env.FIREBASE_AUTH_EMULATOR_HOST || env.NODE_ENV === 'development', {
    path: ['FIREBASE_AUTH_EMULATOR_HOST'],
    error: 'makes Firebase accept unsigned cookies, so it needs NODE_ENV=development',
  });

export type Settings = z.infer<typeof schema>;

/** Names every wrong setting, but never its value, which may hold a password. An empty one counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const result = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (result.success) return result.data;
  const lines = result.error.issues.map(({ path, message }) => `  ${path.join('.')}: ${message}`);
  throw new StartupError(['Postern cannot start with these settings:', ...lines].join('\n'));
}
