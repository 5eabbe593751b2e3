import { factorFailures } from '@postern/contract/factors';
import { type Guard, type Policy, rateLimited } from '@postern/guards';
import type { TRPCError } from '@trpc/server';
import type { Context } from '../context.ts';
import { formatError } from '../http/format-error.ts';

export const MINUTE_MS = 60_000;

export function perAddress(policy: Policy, count?: (error: TRPCError) => boolean): Guard<Context, object> {
  return rateLimited({
    policy,
    count,
    limiter: (ctx: Context) => ctx.services.limiter,
    key: ({ services, request }: Context) => services.clientKey(request.peerAddress, request.headers),
  });
}

export function perUser(policy: Policy): Guard<Context & { user: { id: string } }, object> {
  return rateLimited({
    policy,
    limiter: (ctx: Context) => ctx.services.limiter,
    key: (ctx: Context & { user: { id: string } }) => ctx.user.id,
  });
}

/** Not a right password, nor a try that was never judged: an outage must not keep an office out once it is over. */
function isFailedSignIn(error: TRPCError): boolean {
  const { reason, httpStatus } = formatError(error, undefined).data;
  return reason !== factorFailures.second_factor_required.reason && httpStatus !== 429 && httpStatus !== 503;
}

export const signInLimit = perAddress(
  { name: 'sign-in', limit: 15, windowMs: 5 * MINUTE_MS },
  isFailedSignIn,
);
/** Only a ceiling on the work, far above what a room full of people at one address needs. */
export const doorLimit = perAddress({ name: 'door', limit: 600, windowMs: MINUTE_MS });
export const publicLimit = perAddress({ name: 'public', limit: 120, windowMs: MINUTE_MS });

function portalBucket(count: 'all' | 'failures'): Guard<Context, object> {
  return rateLimited({
    describe: 'portal',
    policy: ({ services }: Context) => ({
      name: 'portal',
      limit: services.settings.PORTAL_CALLS_PER_MINUTE,
      windowMs: MINUTE_MS,
    }),
    limiter: (ctx: Context) => ctx.services.limiter,
    key: ({ services, request }: Context) => services.clientKey(request.peerAddress, request.headers),
    count,
  });
}

export const portalLimit = portalBucket('all');
/** Charges the same bucket before the look-up, and gives the charge back if the call succeeds. */
export const portalGuessLimit = portalBucket('failures');

export const STAFF_POLICY: Policy = { name: 'staff', limit: 12_000, windowMs: MINUTE_MS };
export const staffLimit = perUser(STAFF_POLICY);
