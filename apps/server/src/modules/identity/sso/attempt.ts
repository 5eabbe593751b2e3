import { createHmac } from 'node:crypto';
import { ssoFailures } from '@postern/contract/sso';
import { createToken } from '@postern/guards';
import { parse, serialize } from 'cookie';
import { sessionCookieName } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';

const LIFE_SECONDS: number = 15 * 60;
const AFRESH = 'afresh.';

/** Ties the provider's answer to the browser that asked. All of it follows from one cookie, so any replica can finish. */
export interface Attempt {
  state: string;
  nonce: string;
  codeVerifier: string;
  isAfresh: boolean;
}

function attemptOf(secret: string): Attempt {
  const derive = (purpose: string): string =>
    createHmac('sha256', secret).update(purpose).digest('base64url');
  return {
    state: derive('state'),
    nonce: derive('nonce'),
    codeVerifier: derive('pkce'),
    isAfresh: secret.startsWith(AFRESH),
  };
}

function cookieName(ctx: Context): string {
  return sessionCookieName(ctx).replace('session', 'sso');
}

// Strict will do: the provider returns to a page, whose own request then carries the cookie.
function setCookie(ctx: Context, value: string, maxAge: number): void {
  const secure = ctx.services.publicUrl.startsWith('https:');
  const options = { httpOnly: true, sameSite: 'strict', path: '/admin', secure, maxAge } as const;
  ctx.request.setHeader('set-cookie', serialize(cookieName(ctx), value, options));
}

export function beginAttempt(ctx: Context, isAfresh: boolean = false): Attempt {
  const secret = (isAfresh ? AFRESH : '') + createToken();
  setCookie(ctx, secret, LIFE_SECONDS);
  return attemptOf(secret);
}

/** An answer to another attempt leaves this browser's own one open. */
export function takeAttempt(ctx: Context, query: string): Attempt {
  const secret = parse(ctx.http.request.headers.cookie ?? '')[cookieName(ctx)];
  const attempt = secret ? attemptOf(secret) : undefined;
  if (!attempt || attempt.state !== new URLSearchParams(query).get('state'))
    throw new Refusal(ssoFailures.sso_expired);
  setCookie(ctx, '', 0);
  return attempt;
}
