import type { Guard } from '../guard.ts';
import { atLeast, LEVELS, type Level } from '../levels.ts';
import type { SignedInContext } from '../markers.ts';
import { type LookupOptions, permissionGuard } from './with-rule.ts';

export interface Grant {
  level: Level;
}

export interface PermissionOptions<TContext, TInput, TTarget, TGrant, TProvided>
  extends LookupOptions<TContext, TInput, TTarget, TGrant, TProvided> {
  level: Level;
}

/**
 * The ready-made rule: refuses with 403 unless the caller holds `level` on the target, and adds `ctx.grant`.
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
  const { level } = options;
  if (!LEVELS.includes(level)) throw new TypeError(`The level must be one of ${LEVELS.join(', ')}.`);
  return permissionGuard({ level }, { ...options, allow: (grant) => atLeast(grant.level, level) });
}
