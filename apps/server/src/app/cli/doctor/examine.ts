import { statSync } from 'node:fs';
import { backupFolder } from '../../../platform/backups/folder.ts';
import { createMailer } from '../../../platform/mail/mailer.ts';
import type { Settings } from '../../../platform/settings.ts';
import { readSettings } from '../../../platform/settings.ts';
import { perform } from '../perform.ts';
import type { Check, Finding } from './check.ts';
import { check } from './check.ts';
import { checkLimits } from './check-limits.ts';

const LOOPBACK = /^(127\.|::1$|localhost$)/;

function isOpenToOthers(folder: string): boolean {
  const mode = statSync(folder, { throwIfNoEntry: false })?.mode ?? 0;
  return process.platform !== 'win32' && (mode & 0o077) !== 0;
}

function checkSettings(settings: Settings): Finding {
  const { HOST, PUBLIC_URL, ADMIN_PASSWORD, DATA_DIR } = settings;
  const warnings = [
    !LOOPBACK.test(HOST) && !PUBLIC_URL?.startsWith('https:') && 'PUBLIC_URL is not an https address.',
    ADMIN_PASSWORD && 'ADMIN_PASSWORD is needed for the first start only.',
    ...[DATA_DIR, backupFolder(settings)]
      .filter(isOpenToOthers)
      .map((folder) => `Others can enter ${folder}: chmod 700 it.`),
  ].filter(Boolean);
  return warnings.length > 0 ? ['warning', warnings.join(' ')] : ['ok', 'All are valid.'];
}

async function checkMail(settings: Settings): Promise<Finding> {
  const mailer = createMailer(settings);
  if (!mailer) return ['skipped', 'SMTP_URL is not set, so links are copied by hand.'];
  await mailer.verify();
  return ['ok', 'The server accepts the connection. No mail was sent.'];
}

async function checkSso({ OIDC_ISSUER, OIDC_CLIENT_ID }: Settings): Promise<Check[]> {
  if (!OIDC_ISSUER || !OIDC_CLIENT_ID) return [];
  const { faultOfProvider } = await import('../../../modules/identity/index.ts');
  const fault = await faultOfProvider(OIDC_ISSUER, OIDC_CLIENT_ID);
  const detail = fault ?? "The provider answers. Only a sign-in tries the client's id and secret.";
  return [{ name: 'sso', status: fault ? 'failed' : 'ok', detail }];
}

export async function examine(): Promise<Check[]> {
  let settings: Settings;
  try {
    settings = readSettings(process.env);
  } catch (error) {
    return [await check('settings', () => Promise.reject(error))];
  }

  return [
    await check('settings', () => checkSettings(settings)),
    ...(await perform('checkData', {}).catch(async (error) => [
      await check('database', () => Promise.reject(error)),
    ])),
    await check(settings.RATE_LIMIT_STORE ? 'limits' : 'redis', () => checkLimits(settings)),
    await check('mail', () => checkMail(settings)),
    ...(await checkSso(settings)),
  ];
}
