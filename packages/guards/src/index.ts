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
export { declareGuard } from './declare-guard.ts';
export { maintenanceError } from './edge/maintenance.ts';
export { checkSameOrigin } from './edge/same-origin.ts';
export { GuardError, type GuardReason } from './errors.ts';
export type { GuardDecision, GuardDecisionHook, GuardEvent, GuardEventHook } from './events.ts';
export {
  errorEnvelope,
  formatGuardError,
  type GuardErrorData,
  type GuardErrorShape,
} from './format-error.ts';
export { defineGuard, type Guard, type GuardContext, type GuardDescription } from './guard.ts';
export { type BoundGuards, guardsFor } from './guards-for.ts';
export { atLeast, LEVELS, type Level } from './levels.ts';
export { createLimiter, type LimiterOptions } from './limiter/create-limiter.ts';
export type { Policy } from './limiter/quota-headers.ts';
export { rateLimited } from './limiter/rate-limited.ts';
export type { BucketState, Charge, LimiterStore, Step } from './limiter/store.ts';
export type {
  Decision,
  JointDecision,
  KeyedRate,
  Limiter,
  MeteredRate,
  MeteringLimiter,
  Rate,
  Reservation,
} from './limiter/types.ts';
export { anyUser, publicBecause, type SignedInContext } from './markers.ts';
export {
  type ActionOf,
  defineRoles,
  type RoleGrant,
  type RoleOf,
  type Roles,
  withAction,
} from './permissions/roles.ts';
export { type Grant, withPermission } from './permissions/with-permission.ts';
export { allowIf, withRule } from './permissions/with-rule.ts';
export { fromFetch, fromHeaders, fromNode, type GuardRequest, type RequestHeaders } from './request.ts';
