import { type Guard, type Level, withPermission } from '@postern/guards';
import type { Context } from '../context.ts';
import type { Scope } from '../db/scope.ts';
import { installationOf, workspaceOf } from '../unbound.ts';
import type { Grant } from './find-grant.ts';
import type { Caller } from './find-session.ts';
import type { Target } from './targets.ts';

type StaffContext = Context & { user: Caller };

/** Needs `level` on the input's target, and gives the handler `ctx.scope`, bound to that target's workspace. */
export function can<Input>(
  level: Level,
  target: Target<Input>,
): Guard<StaffContext, { grant: Grant } & { scope: Scope }, Input> {
  return withPermission({
    level,
    describe: target.name,
    target: (input: Input) => target.pick(input),
    lookup: (located, ctx: StaffContext) => ctx.services.findGrant(ctx.user.id, located),
    provide: (grant, ctx) => ({ scope: workspaceOf(ctx.services, grant.workspaceId, ctx.user.id) }),
  });
}

export const ownsInstallation = withPermission({
  level: 'admin',
  describe: 'installation',
  target: () => 'installation',
  lookup: (_target, ctx: StaffContext) => (ctx.user.isOwner ? { level: 'admin' as const } : null),
  provide: (_grant, ctx) => ({ installation: installationOf(ctx.services, ctx.user.id) }),
});
