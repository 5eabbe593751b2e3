import type { Guard } from '../guard.ts';
import type { SignedInContext } from '../markers.ts';
import { type LookupOptions, permissionGuard } from './with-rule.ts';

export interface Roles<TRole extends string, TAction extends string> {
  /** Whether any of the roles may. One that was not declared may nothing. */
  can(role: TRole | readonly TRole[], action: TAction): boolean;
  /** For a query that filters a list: `WHERE role = ANY($1)`. */
  thatCan(action: TAction): TRole[];
  /** For a client that hides what its user may not do. */
  actionsOf(role: TRole | readonly TRole[]): TAction[];
}

export type RoleOf<TRoles> = TRoles extends Roles<infer TRole, infer _TAction> ? TRole : never;
export type ActionOf<TRoles> = TRoles extends Roles<infer _TRole, infer TAction> ? TAction : never;

/**
 * Declares your roles, each with the actions that it may take.
 * @example const roles = defineRoles({ viewer: ['post:read'], accountant: ['post:read', 'billing:refund'] })
 */
export function defineRoles<const TTable extends Record<string, readonly string[]>>(
  table: TTable,
): Roles<keyof TTable & string, TTable[keyof TTable][number]> {
  type Role = keyof TTable & string;
  // A map, so that a role named "constructor" finds nothing.
  const actions = new Map(Object.entries(table).map(([role, list]) => [role, new Set(list)]));
  const listOf = (role: Role | readonly Role[]): readonly string[] => [role].flat();
  return {
    can: (role, action) => listOf(role).some((each) => actions.get(each)?.has(action)),
    thatCan: (action) => [...actions.keys()].filter((role) => actions.get(role)?.has(action)),
    actionsOf: (role) => [...new Set(listOf(role).flatMap((each) => [...(actions.get(each) ?? [])]))],
  };
}

/** The caller's role on a target, or all of them. */
export interface RoleGrant<TRole> {
  role: TRole | readonly TRole[];
}

export interface ActionOptions<
  TContext,
  TInput,
  TTarget,
  TGrant,
  TProvided,
  TRole extends string,
  TAction extends string,
> extends LookupOptions<TContext, TInput, TTarget, TGrant, TProvided> {
  roles: Roles<TRole, TAction>;
  action: NoInfer<TAction>;
}

/**
 * Refuses with 403 unless the caller's role on the target may take `action`, and adds `ctx.grant`.
 * It follows `authed` and `.input()`.
 * @example withAction({ roles, action: 'billing:refund', target: (input) => input.teamId, lookup: db.membership })
 */
export function withAction<
  TContext extends SignedInContext,
  TInput,
  TTarget,
  TRole extends string,
  TAction extends string,
  TGrant extends RoleGrant<NoInfer<TRole>>,
  TProvided extends object = object,
>(
  options: ActionOptions<TContext, TInput, TTarget, TGrant, TProvided, TRole, TAction>,
): Guard<TContext, { grant: TGrant } & TProvided, TInput> {
  const { roles, action } = options;
  if (roles.thatCan(action).length === 0) throw new TypeError(`No role may take the action "${action}".`);
  return permissionGuard({ action }, { ...options, allow: (grant) => roles.can(grant.role, action) });
}
