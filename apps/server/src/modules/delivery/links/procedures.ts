import type { Audience } from '@postern/contract/common';
import { type Guard, linkToken } from '@postern/guards';
import type { Link } from '../../../generated/prisma/client.ts';
import { portalLimit } from '../../../platform/access/limits.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { bareProcedure } from '../../../platform/procedures.ts';
import { installationOf, workspaceOf } from '../../../platform/unbound.ts';
import { describeExpiry } from '../portal/describe-sender.ts';
import { findLink } from './find-link.ts';

function scopeOf(link: Link, ctx: Context): Scope {
  return workspaceOf(ctx.services, link.workspaceId, null);
}

/** To this guard, a token of the other audience is unknown. */
export function holdsLink(audience: Audience): Guard<Context, { link: Link } & { scope: Scope }> {
  return linkToken({
    describe: `${audience} link`,
    find: (tokenHash, ctx: Context) => findLink(installationOf(ctx.services, null), tokenHash, audience),
    expiredDetails: (link, ctx) => describeExpiry(scopeOf(link, ctx), link),
    provide: (link, ctx) => ({ scope: scopeOf(link, ctx) }),
  });
}

export const companyProcedure = bareProcedure.use(portalLimit).use(holdsLink('company'));
export const candidateProcedure = bareProcedure.use(portalLimit).use(holdsLink('candidate'));
