import { email as emailSchema, line, name as nameSchema } from '@postern/contract/common';
import type { Settings } from '../../../platform/settings.ts';
import { domainOf } from './requirement.ts';

type Claims = Record<string, unknown>;

/** Who the provider says has signed in. */
export interface Person {
  issuer: string;
  subject: string;
  /** Null unless it is verified, so that nothing can use one that is not. */
  email: string | null;
  name: string | null;
  hasSecondFactor: boolean;
  /** When the provider last checked who they are, if it says. */
  checkedAt: Date | null;
}

const GOOGLE = 'https://accounts.google.com';

function verifiedEmail(claims: Claims, issuer: string, trustedDomains: string[]): string | null {
  const email = emailSchema.safeParse(claims.email).data;
  // Lower-casing turns the Kelvin sign into a "k", and with it one mailbox into another.
  if (!email || String(claims.email).includes('\u212a')) return null;
  // A private Google account can carry a firm's address, and stays verified after its holder has left the firm.
  if (issuer === GOOGLE && !claims.hd && domainOf(email) !== 'gmail.com') return null;
  // Entra ID has a claim of its own, and some providers send "true" as text.
  const verdict = claims.email_verified ?? claims.xms_edov;
  const isVerified =
    verdict === undefined ? trustedDomains.includes(domainOf(email)) : verdict === true || verdict === 'true';
  return isVerified ? email : null;
}

/** An address and the verdict on it always come from the same answer. */
export function readPerson(
  settings: Pick<Settings, 'OIDC_VERIFIED_DOMAINS' | 'OIDC_CHECKS_SECOND_FACTOR'>,
  token: Claims & { iss: string; sub: string },
  userInfo?: Claims,
): Person {
  const { iss: issuer, sub, amr, auth_time } = token;
  // A subject is compared as it is, so one that the schema would trim is refused.
  if (line(255).min(1).safeParse(sub).data !== sub)
    throw new Error('The subject is not a plain line of text');
  const isDenied = [false, 'false'].some((no) => no === (token.email_verified ?? token.xms_edov));
  const profile = userInfo?.email === undefined ? token : userInfo;
  return {
    issuer,
    subject: sub,
    email: isDenied ? null : verifiedEmail(profile, issuer, settings.OIDC_VERIFIED_DOMAINS ?? []),
    name: nameSchema.safeParse(token.name ?? userInfo?.name).data ?? null,
    hasSecondFactor:
      settings.OIDC_CHECKS_SECOND_FACTOR === true || (Array.isArray(amr) && amr.includes('mfa')),
    checkedAt: typeof auth_time === 'number' ? new Date(Math.min(auth_time * 1000, Date.now())) : null,
  };
}
