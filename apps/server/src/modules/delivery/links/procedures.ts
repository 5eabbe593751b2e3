import type { Audience } from '@postern/contract/common';
import { type Guard, linkToken } from '@postern/guards';
import type { Link } from '../../../generated/prisma/client.ts';
import type { Context } from '../../../platform/context.ts';
import { type Scope, workspaceScope } from '../../../platform/db/scope.ts';
import { describeExpiry } from '../portal/describe-sender.ts';

function scopeOf(link: Link, ctx: Context): Scope {
  return workspaceScope(ctx.services.prisma, link.workspaceId, null);
}

/** To this guard, a token of the other audience is unknown. */
export function holdsLink(audience: Audience): Guard<Context, { link: Link } & { scope: Scope }> {
  return linkToken({
    describe: `${audience} link`,
    find: (tokenHash, ctx: Context) =>
      ctx.services.prisma.link.findUnique({ where: { tokenHash, audience } }),
    expiredDetails: (link, ctx) => describeExpiry(scopeOf(link, ctx), link),
    provide: (link, ctx) => ({ scope: scopeOf(link, ctx) }),
  });
}
