import { type Guard, type Policy, rateLimited } from '@postern/guards';
import type { Context } from '../context.ts';

export const MINUTE_MS = 60_000;

export function perAddress(policy: Policy): Guard<Context, object> {
  return rateLimited({
    policy,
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

export const signInLimit = perAddress({ name: 'sign-in', limit: 15, windowMs: 5 * MINUTE_MS });
export const publicLimit = perAddress({ name: 'public', limit: 120, windowMs: MINUTE_MS });
export const portalLimit = perAddress({ name: 'portal', limit: 60, windowMs: MINUTE_MS });

export const STAFF_POLICY: Policy = { name: 'staff', limit: 12_000, windowMs: MINUTE_MS };
export const staffLimit = perUser(STAFF_POLICY);
