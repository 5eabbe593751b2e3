import type { AnyTRPCProcedure, AnyTRPCRouter } from '@trpc/server';
import { descriptionsOf } from './core/parts.ts';
import type { GuardDescription } from './guard.ts';

/** A procedure, or the guards of a plain route in the order they run. */
type Guarded = AnyTRPCProcedure | readonly object[];

export interface AssertGuardedOptions {
  /** `authed` alone is then not enough: a procedure also needs `withPermission` or `anyUser`. */
  requirePermission?: boolean;
  /** Routes outside tRPC to hold to the same rule: each one's guards, by its name. */
  routes?: Record<string, readonly object[]>;
}

export function middlewaresOf(guarded: Guarded): readonly object[] {
  if (!('_def' in guarded)) return guarded;
  return 'middlewares' in guarded._def && Array.isArray(guarded._def.middlewares)
    ? guarded._def.middlewares
    : [];
}

/**
 * The guards of a procedure, in the order they run.
 * @example describeGuards(router.posts.edit) // [{ kind: 'authed', … }, { kind: 'permission', level: 'write' }]
 */
export function describeGuards(guarded: Guarded): GuardDescription[] {
  return middlewaresOf(guarded).flatMap(descriptionsOf);
}

function faultOf(guarded: Guarded, requirePermission: boolean): string | undefined {
  const all = describeGuards(guarded).map(({ kind }) => kind);
  // A base's reason to be public says nothing of who may call a procedure that goes on to sign its callers in.
  const kinds = all.filter((kind, index) => kind !== 'public' || index > all.lastIndexOf('authed'));
  if (kinds.some((kind) => kind !== 'authed' && kind !== 'rateLimit')) return undefined;
  if (!kinds.includes('authed')) return 'has no authorising guard';
  return requirePermission ? 'is open to every signed-in user' : undefined;
}

/**
 * Throws, naming every procedure that has neither an authorising guard nor a reason to be public.
 * Call it before you listen.
 * @example assertGuarded(appRouter, { requirePermission: true })
 */
export function assertGuarded(router: AnyTRPCRouter, options: AssertGuardedOptions = {}): void {
  const { requirePermission = false, routes = {} } = options;
  const all = [...Object.entries<Guarded>(router._def.procedures), ...Object.entries(routes)];
  const faults = all.flatMap(([name, guarded]) => {
    const fault = faultOf(guarded, requirePermission);
    return fault ? [`${name} ${fault}`] : [];
  });
  for (const name of Object.keys(router._def.lazy)) {
    faults.push(`${name} is a lazy router, which cannot be checked before \`await loadLazyRouters(router)\``);
  }
  if (faults.length === 0) return;

  const remedy = 'Add a guard, or give the reason with publicBecause() or anyUser().';
  throw new Error(['Unguarded procedures:', ...faults.map((fault) => `  ${fault}`), remedy].join('\n'));
}

/** Loads every lazy router, however deep, so that `assertGuarded` sees its procedures. */
export async function loadLazyRouters(router: AnyTRPCRouter): Promise<void> {
  const loaders = Object.values(router._def.lazy);
  if (loaders.length === 0) return;
  await Promise.all(loaders.map((loader) => loader.load()));
  await loadLazyRouters(router);
}
