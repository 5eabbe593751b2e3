import { GuardError } from '../errors.ts';
import { type Awaitable, type Guard, type GuardDescription, guardOf, type RecheckOption } from '../guard.ts';
import type { SignedInContext } from '../markers.ts';

export interface LookupOptions<TContext, TInput, TTarget, TGrant, TProvided> extends RecheckOption {
  /** Names what the call acts on, from the parsed input. */
  target: (input: TInput, ctx: TContext) => TTarget;
  /** What the caller holds on the target. Null if there is nothing, or no such target. */
  lookup: (target: TTarget, ctx: TContext) => Awaitable<TGrant | null | undefined>;
  /** Further context for the handler, such as a database client bound to the grant's tenant. */
  provide?: (grant: TGrant, ctx: TContext) => TProvided;
  /** What kind of thing the target is, for `describeGuards`. */
  describe?: string;
}

export interface RuleOptions<TContext, TInput, TTarget, TGrant, TProvided>
  extends LookupOptions<TContext, TInput, TTarget, TGrant, TProvided> {
  /** Only `true` admits. */
  allow: (grant: TGrant, ctx: TContext, input: TInput) => Awaitable<boolean>;
  /** The rule's name, for `describeGuards` and traces. */
  name?: string;
}

// To an ORM, `where: { id: undefined }` means "any row".
function isIncomplete(target: unknown): boolean {
  return target == null || (typeof target === 'object' && Object.values(target).includes(undefined));
}

/** What levels, roles and rules have in common: find the grant, and judge it. */
export function permissionGuard<TContext extends SignedInContext, TInput, TTarget, TGrant, TProvided>(
  described: Omit<GuardDescription, 'kind'>,
  options: RuleOptions<TContext, TInput, TTarget, TGrant, TProvided>,
): Guard<TContext, { grant: TGrant } & TProvided, TInput> {
  const { lookup, allow, provide, describe, recheck = true } = options;

  function targetOf(input: TInput, ctx: TContext): TTarget {
    try {
      return options.target(input, ctx);
    } catch (cause) {
      const readMissingInput = input === undefined && cause instanceof TypeError;
      throw readMissingInput ? new GuardError('guard_misplaced', { cause }) : cause;
    }
  }

  const descriptions: GuardDescription[] = [{ kind: 'permission', ...described, target: describe }];
  return guardOf({ descriptions, recheck }, async (ctx: TContext, input: TInput, call) => {
    if (ctx.user == null) throw new GuardError('unauthenticated');
    const target = targetOf(input, ctx);
    const grant = isIncomplete(target) ? null : await lookup(target, ctx);
    if (!grant || (await allow(grant, ctx, input)) !== true) throw new GuardError('forbidden');
    return Object.assign({ grant }, call.isRecheck ? undefined : provide?.(grant, ctx));
  });
}

/**
 * Looks the target up, refuses with 403 unless `allow` says yes, and adds what it found as `ctx.grant`.
 * It follows `authed` and `.input()`.
 * @example
 * withRule({ target: (input) => input.id, lookup: db.post, allow: (post, ctx) => post.authorId === ctx.user.id })
 */
export function withRule<
  TContext extends SignedInContext,
  TInput,
  TTarget,
  TGrant,
  TProvided extends object = object,
>(
  options: RuleOptions<TContext, TInput, TTarget, TGrant, TProvided>,
): Guard<TContext, { grant: TGrant } & TProvided, TInput> {
  return permissionGuard({ name: options.name }, options);
}

/**
 * Refuses with 403 unless the predicate gives `true`. For a rule that needs nothing looked up. It follows `authed`.
 * @example signedIn.use(allowIf('staff', (ctx) => ctx.user.isStaff))
 */
export function allowIf<TContext extends SignedInContext, TInput = unknown>(
  name: string,
  predicate: (ctx: TContext, input: TInput) => Awaitable<boolean>,
  { recheck = true }: RecheckOption = {},
): Guard<TContext, object, TInput> {
  const descriptions: GuardDescription[] = [{ kind: 'permission', name }];
  return guardOf<TContext, object, TInput>({ descriptions, recheck }, async (ctx, input) => {
    if (ctx.user == null) throw new GuardError('unauthenticated');
    if ((await predicate(ctx, input)) !== true) throw new GuardError('forbidden');
    return undefined;
  });
}
