import { GuardError } from './errors.ts';
import { type Awaitable, defineGuard, type Guard } from './guard.ts';
import { atLeast, LEVELS, type Level } from './levels.ts';
import type { SignedInContext } from './markers.ts';

export interface Grant {
  level: Level;
}

export interface PermissionOptions<TContext, TInput, TTarget, TGrant, TProvided> {
  level: Level;
  /** Names what the call acts on, from the parsed input. */
  target: (input: TInput, ctx: TContext) => TTarget;
  /** The caller's highest grant on the target. Null if there is none, or no such target. */
  lookup: (target: TTarget, ctx: TContext) => Awaitable<TGrant | null | undefined>;
  /** Further context for the handler, such as a database client bound to the grant's tenant. */
  provide?: (grant: TGrant, ctx: TContext) => TProvided;
  /** What kind of thing the target is, for `describeGuards`. */
  describe?: string;
}

// To an ORM, `where: { id: undefined }` means "any row".
function isIncomplete(target: unknown): boolean {
  return target == null || (typeof target === 'object' && Object.values(target).includes(undefined));
}

/**
 * Refuses with 403 unless the caller holds `level` on the target, and adds `ctx.grant`.
 * It follows `authed` and `.input()`.
 * @example
 * signedIn.input(z.object({ id: z.string() })).use(
 *   withPermission({ level: 'write', target: (input) => input.id, lookup: (id, ctx) => findGrant(ctx.user, id) }),
 * )
 */
export function withPermission<
  TContext extends SignedInContext,
  TInput,
  TTarget,
  TGrant extends Grant,
  TProvided extends object = object,
>(
  options: PermissionOptions<TContext, TInput, TTarget, TGrant, TProvided>,
): Guard<TContext, { grant: TGrant } & TProvided, TInput> {
  const { level, lookup, provide, describe } = options;
  if (!LEVELS.includes(level)) throw new TypeError(`The level must be one of ${LEVELS.join(', ')}.`);

  function targetOf(input: TInput, ctx: TContext): TTarget {
    try {
      return options.target(input, ctx);
    } catch (cause) {
      const readMissingInput = input === undefined && cause instanceof TypeError;
      throw readMissingInput ? new GuardError('guard_misplaced', { cause }) : cause;
    }
  }

  return defineGuard({ kind: 'permission', level, target: describe }, async (ctx, input) => {
    if (ctx.user == null) throw new GuardError('unauthenticated');
    const target = targetOf(input, ctx);
    const grant = isIncomplete(target) ? null : await lookup(target, ctx);
    if (!grant || !atLeast(grant.level, level)) throw new GuardError('forbidden');
    return Object.assign({ grant }, provide?.(grant, ctx));
  });
}
