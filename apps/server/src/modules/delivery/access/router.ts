import {
  type ConfirmCodeInput,
  confirmation,
  confirmCodeInput,
  requestCodeInput,
  requestLinkInput,
  savedLinkSettings,
  updateLinkSettingsInput,
} from '@postern/contract/access';
import { workspaceRef } from '@postern/contract/common';
import { linkPasscode, linkRef, requireCodeInput } from '@postern/contract/links';
import { publicBecause, rateLimited, readBearer } from '@postern/guards';
import { z } from 'zod';
import { can } from '../../../platform/access/can.ts';
import { MINUTE_MS, perAddress } from '../../../platform/access/limits.ts';
import { LINK, MEMBERSHIP, WORKSPACE } from '../../../platform/access/targets.ts';
import { publicProcedure } from '../../../platform/procedures.ts';
import { staffProcedure } from '../../identity/index.ts';
import { type LinkContext, perLink, unconfirmedProcedure } from '../links/procedures.ts';
import { CODE_TRIES, confirmCode, forgetBrowser, kindOf } from './confirm-code.ts';
import { mailCode, makePasscode, withPasscode } from './make-code.ts';
import { mailLostLinks, offersLostLink } from './renew-link.ts';
import { setRequireCode } from './require-code.ts';
import { getLinkSettings, updateLinkSettings } from './settings.ts';

const QUARTER_HOUR_MS: number = 15 * MINUTE_MS;

const mailLimit = perLink(
  { name: 'code-mails', limit: 3, windowMs: QUARTER_HOUR_MS },
  { name: 'code-mails-hourly', limit: 6, windowMs: 60 * MINUTE_MS },
);

// Wrong passcodes count against their address alone, so that a stranger cannot close that way in too.
const guessLimit = rateLimited({
  policy: { name: 'code-tries', limit: CODE_TRIES, windowMs: QUARTER_HOUR_MS },
  limiter: (ctx: LinkContext) => ctx.services.limiter,
  key: ({ link, services, request }: LinkContext, { code }: ConfirmCodeInput) =>
    kindOf(code) === 'mailed'
      ? link.tokenHash
      : `${link.tokenHash}:${services.clientKey(request.peerAddress, request.headers)}`,
  count: 'failures',
});

export const accessRouter = {
  requestCode: unconfirmedProcedure
    .use(mailLimit)
    .input(requestCodeInput)
    .mutation(({ ctx }) => mailCode(ctx.scope, ctx.services.mailer, ctx.link)),
  confirmCode: unconfirmedProcedure
    .input(confirmCodeInput)
    .use(guessLimit)
    .output(confirmation)
    .mutation(({ ctx, input }) => confirmCode(ctx.scope, ctx.link, input)),
  forgetBrowser: unconfirmedProcedure.mutation(({ ctx }) =>
    forgetBrowser(ctx.scope, readBearer(ctx.request.headers) ?? ''),
  ),
  offersLostLink: publicProcedure
    .use(publicBecause('says only whether a lost link can be asked for'))
    .output(z.boolean())
    .query(({ ctx }) => offersLostLink(ctx.installation, ctx.services)),
  requestLink: publicProcedure
    .use(perAddress({ name: 'lost-link', limit: 10, windowMs: QUARTER_HOUR_MS }))
    .use(publicBecause('mails only to an address on record, and answers everybody alike'))
    .input(requestLinkInput)
    .mutation(({ ctx: { installation, services }, input }) => {
      // Not awaited: the time that the answer takes would tell whether the address is known.
      mailLostLinks(installation, services, input.email).catch((err: unknown) =>
        services.log.warn({ err }, 'A lost link could not be mailed'),
      );
    }),
};

export const linkAccessRouter = {
  settings: staffProcedure
    .input(workspaceRef)
    .use(can('read', MEMBERSHIP))
    .output(savedLinkSettings)
    .query(async ({ ctx }) => ({
      ...(await getLinkSettings(ctx.scope)),
      canMail: Boolean(ctx.services.mailer),
    })),
  updateSettings: staffProcedure
    .input(updateLinkSettingsInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => updateLinkSettings(ctx.scope, input)),
  requireCode: staffProcedure
    .input(requireCodeInput)
    .use(can('write', LINK))
    .output(linkPasscode.partial())
    .mutation(({ ctx, input }) =>
      withPasscode(ctx.scope, ctx.services.mailer, (scope) => setRequireCode(scope, input)),
    ),
  makePasscode: staffProcedure
    .input(linkRef)
    .use(can('write', LINK))
    .output(linkPasscode)
    .mutation(({ ctx, input }) => makePasscode(ctx.scope, input.linkId)),
};
