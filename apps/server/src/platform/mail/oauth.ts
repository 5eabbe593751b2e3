import XOAuth2 from 'nodemailer/lib/xoauth2';
import { z } from 'zod';
import type { Settings } from '../settings.ts';
import { MailError } from './mail-error.ts';

export type OAuthSettings = Pick<Settings, Extract<keyof Settings, `SMTP_OAUTH_${string}`>>;

const MICROSOFT_SCOPE = 'https://outlook.office365.com/.default';
const TIMEOUT_MS = 20_000;
const RENEW_EARLY_SECONDS = 60;

const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.coerce.number().default(0) });
// Only the code of RFC 6749, section 5.2: a description can quote the request.
const errorAnswer = z.object({ error: z.string().regex(/^[a-z_]{1,40}$/) });

async function fetchToken(url: string, settings: OAuthSettings): Promise<z.infer<typeof tokenAnswer>> {
  const { SMTP_OAUTH_REFRESH_TOKEN: refreshToken, SMTP_OAUTH_SCOPE: scope } = settings;
  const body = new URLSearchParams({
    client_id: settings.SMTP_OAUTH_CLIENT_ID ?? '',
    client_secret: settings.SMTP_OAUTH_CLIENT_SECRET ?? '',
    ...(refreshToken
      ? { grant_type: 'refresh_token', refresh_token: refreshToken, ...(scope && { scope }) }
      : { grant_type: 'client_credentials', scope: scope ?? MICROSOFT_SCOPE }),
  });
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { method: 'POST', body, signal, redirect: 'manual' }).catch(() => null);
  if (!response || response.status >= 500 || response.status === 429)
    throw new MailError('unreachable', { code: 'SMTP_OAUTH_TOKEN_URL' });

  const answer: unknown = await response.json().catch(() => null);
  const token = tokenAnswer.safeParse(answer).data;
  if (token) return token;
  const reason = errorAnswer.safeParse(answer).data?.error ?? response.status;
  throw new MailError('login_refused', { code: `SMTP_OAUTH_TOKEN_URL answered ${reason}` });
}

/** Keeps an access token until shortly before its end. Undefined without `SMTP_OAUTH_TOKEN_URL`. */
export function createOAuth(user: string | undefined, settings: OAuthSettings): XOAuth2 | undefined {
  const url = settings.SMTP_OAUTH_TOKEN_URL;
  if (!url) return undefined;
  return new XOAuth2({
    user,
    provisionCallback: (_user, _renew, done) =>
      void fetchToken(url, settings).then(
        (token) =>
          done(null, token.access_token, Date.now() + (token.expires_in - RENEW_EARLY_SECONDS) * 1000),
        done,
      ),
  });
}
