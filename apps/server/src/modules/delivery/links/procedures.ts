import { accessFailures } from '@postern/contract/access';
import type { Audience } from '@postern/contract/common';
import { chainGuards, defineGuard, type Guard, linkToken, type Policy, rateLimited } from '@postern/guards';
import type { AnyTRPCProcedure } from '@trpc/server';
import { MINUTE_MS, portalGuessLimit, portalLimit } from '../../../platform/access/limits.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { bareProcedure } from '../../../platform/procedures.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { installationOf, workspaceOf } from '../../../platform/unbound.ts';
import { describeChallenge } from '../access/describe-challenge.ts';
import { isRenewalGood, takeUpRenewal } from '../access/renew-link.ts';
import { describeExpiry } from '../portal/describe-sender.ts';
import { findLink, type HeldLink } from './find-link.ts';

type Holding = { link: HeldLink } & { scope: Scope };
export type LinkContext = Context & Holding;

function scopeOf(link: HeldLink, ctx: Context): Scope {
  return workspaceOf(ctx.services, link.workspaceId, null);
}

/** To this guard, a token of the other audience is unknown. It asks for no code, so it must show nothing. */
export function holdsLink(audience?: Audience): Guard<Context, Holding> {
  return linkToken({
    describe: `${audience ?? 'any'} link`,
    async find(tokenHash, ctx: Context) {
      const link = await findLink(installationOf(ctx.services, null), tokenHash, audience);
      if (!link?.isRenewal) return link;
      const scope = scopeOf(link, ctx);
      // Mail scanners load pages too. Only what a person does is posted, and may end the old link.
      if (ctx.http.request.method === 'POST') return takeUpRenewal(scope, link, tokenHash);
      if (await isRenewalGood(scope, link, tokenHash)) return link;
      // A call beside this one may just have taken it up.
      const taken = await findLink(installationOf(ctx.services, null), tokenHash, audience);
      return taken?.isRenewal ? undefined : taken;
    },
    expiredDetails: (link, ctx) => describeExpiry(scopeOf(link, ctx), link),
    provide: (link, ctx) => ({ scope: scopeOf(link, ctx) }),
  });
}

const gaveCode = defineGuard(
  { kind: 'linkToken', name: 'code', target: 'code, where required' },
  async ({ link, scope, services }: LinkContext) => {
    if (!link.requireCode || link.confirmed) return;
    throw new Refusal(accessFailures.code_required, await describeChallenge(scope, services.mailer, link));
  },
);

/** By the link's token, so that rotating a link which somebody is misusing gives its recipient a fresh start. */
export function perLink(...policy: Policy[]): Guard<LinkContext, object> {
  return rateLimited({
    policy,
    limiter: (ctx: LinkContext) => ctx.services.limiter,
    key: (ctx: LinkContext) => ctx.link.tokenHash,
  });
}

function opensLink(audience?: Audience): Guard<Context, Holding> {
  return chainGuards(holdsLink(audience), gaveCode);
}

export const companyProcedure = bareProcedure.use(portalLimit).use(opensLink('company'));
export const candidateProcedure = bareProcedure.use(portalLimit).use(opensLink('candidate'));

/** Only for asking for a code and giving it. */
export const unconfirmedProcedure = bareProcedure.use(portalLimit).use(holdsLink());

const signalLimit = perLink({ name: 'link-signals', limit: 60, windowMs: MINUTE_MS });

/** For calls that carry no content. With a good token they cost the link, and not the colleagues at its address. */
export const signalProcedure = bareProcedure.use(portalGuessLimit).use(opensLink()).use(signalLimit);

/** Decides the status of a link's empty page. */
export function linkPageProcedure(audience: Audience): AnyTRPCProcedure {
  return bareProcedure
    .use(portalGuessLimit)
    .use(holdsLink(audience))
    .use(signalLimit)
    .query(() => null);
}
