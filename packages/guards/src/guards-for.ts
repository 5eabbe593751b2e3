import {
  type AnyAuthenticator,
  type Authenticator,
  authed,
  type Identity,
  type IdentityOf,
} from './auth/authed.ts';
import { type Link, type LinkTokenOptions, linkToken } from './auth/link-token.ts';
import {
  type Awaitable,
  type Decide,
  defineGuard,
  type Guard,
  type GuardContext,
  type GuardDescription,
  type RecheckOption,
} from './guard.ts';
import { type RateLimitOptions, rateLimited } from './limiter/rate-limited.ts';
import type { SignedInContext } from './markers.ts';
import { type ActionOptions, type RoleGrant, withAction } from './permissions/roles.ts';
import { type Grant, type PermissionOptions, withPermission } from './permissions/with-permission.ts';
import { allowIf, type RuleOptions, withRule } from './permissions/with-rule.ts';

/** Any Standard Schema, such as Zod's, Valibot's or ArkType's. */
interface Schema<TOutput> {
  '~standard': { types?: { output: TOutput } | undefined };
}

interface AnyCallerGuards<TContext extends GuardContext, TInput> {
  /** For guards that follow this one, and so see what it adds. */
  after<TAdded>(
    guard: Guard<TContext, TAdded, never>,
  ): BoundGuards<Omit<TContext, keyof TAdded> & TAdded & GuardContext, TInput>;
  /** For guards that follow `.input()`. The schema only lends its type. */
  input<TNext>(schema?: Schema<TNext>): BoundGuards<TContext, TNext>;
  authed<TList extends readonly AnyAuthenticator[]>(
    options: { authenticators: TList & readonly Authenticator<TContext>[] } & RecheckOption,
  ): Guard<TContext, Identity<IdentityOf<TList>['user'], IdentityOf<TList>['credential']>>;
  rateLimited(options: RateLimitOptions<TContext, TInput>): Guard<TContext, object, TInput>;
  linkToken<TLink extends Link, TProvided extends object = object>(
    options: LinkTokenOptions<TContext, TLink, TProvided>,
  ): Guard<TContext, { link: TLink } & TProvided>;
  // biome-ignore lint/suspicious/noConfusingVoidType: a guard that adds nothing needs no return statement
  defineGuard<TAdded extends object | void>(
    description: GuardDescription,
    decide: Decide<TContext, TInput, TAdded>,
    options?: RecheckOption,
  ): Guard<TContext, TAdded extends object ? TAdded : object, TInput>;
}

interface SignedInGuards<TContext, TInput> {
  withPermission<TTarget, TGrant extends Grant, TProvided extends object = object>(
    options: PermissionOptions<TContext, TInput, TTarget, TGrant, TProvided>,
  ): Guard<TContext, { grant: TGrant } & TProvided, TInput>;
  withAction<
    TTarget,
    TRole extends string,
    TAction extends string,
    TGrant extends RoleGrant<NoInfer<TRole>>,
    TProvided extends object = object,
  >(
    options: ActionOptions<TContext, TInput, TTarget, TGrant, TProvided, TRole, TAction>,
  ): Guard<TContext, { grant: TGrant } & TProvided, TInput>;
  withRule<TTarget, TGrant, TProvided extends object = object>(
    options: RuleOptions<TContext, TInput, TTarget, TGrant, TProvided>,
  ): Guard<TContext, { grant: TGrant } & TProvided, TInput>;
  allowIf(
    name: string,
    predicate: (ctx: TContext, input: TInput) => Awaitable<boolean>,
    options?: RecheckOption,
  ): Guard<TContext, object, TInput>;
}

/** The guards' factories for one context and input. Those that judge a user appear once there is one. */
export type BoundGuards<TContext extends GuardContext, TInput = unknown> = AnyCallerGuards<TContext, TInput> &
  (TContext extends SignedInContext ? SignedInGuards<TContext, TInput> : unknown);

/**
 * Binds the factories to your context, so that a guard in a constant needs no annotation.
 * @example
 * const guards = guardsFor<Context>();
 * const signedIn = guards.authed({ authenticators: [sessionCookie({ name: 'sid', find: (hash, ctx) => ctx.db.user(hash) })] });
 * const perUser = guards.after(signedIn).rateLimited({ limiter, policy, key: (ctx) => ctx.user.id });
 */
export function guardsFor<TContext extends GuardContext>(): BoundGuards<TContext> {
  const factories = {
    authed,
    rateLimited,
    linkToken,
    defineGuard,
    withPermission,
    withAction,
    withRule,
    allowIf,
  };
  // Only the types differ from one binding to the next.
  return { ...factories, after: guardsFor, input: guardsFor } as unknown as BoundGuards<TContext>;
}
