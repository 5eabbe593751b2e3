export { type ClientKey, type ClientKeyOptions, createClientKey } from './address/client-key.ts';
export { assertGuarded, describeGuards, loadLazyRouters } from './assert-guarded.ts';
export { type Authenticator, authed, type Identity } from './auth/authed.ts';
export { type Link, linkToken } from './auth/link-token.ts';
export {
  createServiceKeyPair,
  type ServiceCredential,
  type ServiceKey,
  serviceJwt,
} from './auth/service-jwt.ts';
export { type SessionCredential, sessionCookie } from './auth/session-cookie.ts';
export { createToken, hashToken, readBearer } from './auth/tokens.ts';
export { createBatcher } from './batcher.ts';
export { chainGuards } from './chain-guards.ts';
export { maintenanceError } from './edge/maintenance.ts';
export { checkSameOrigin } from './edge/same-origin.ts';
export { GuardError, type GuardReason } from './errors.ts';
export type { GuardEvent, GuardEventHook } from './events.ts';
export {
  errorEnvelope,
  formatGuardError,
  type GuardErrorData,
  type GuardErrorShape,
} from './format-error.ts';
export type { Guard, GuardContext, GuardDescription } from './guard.ts';
export { atLeast, LEVELS, type Level } from './levels.ts';
export { createLimiter, type LimiterOptions } from './limiter/create-limiter.ts';
export type { Policy } from './limiter/quota-headers.ts';
export { rateLimited } from './limiter/rate-limited.ts';
export type { Decision, Limiter, Rate } from './limiter/types.ts';
export { anyUser, publicBecause, type SignedInContext } from './markers.ts';
export { fromFetch, fromNode, type GuardRequest, type RequestHeaders } from './request.ts';
export { type Grant, withPermission } from './with-permission.ts';
