import { userRef } from '@postern/contract/factors';
import {
  completeResetInput,
  issuedReset,
  requestResetInput,
  resetDetails,
  resetRef,
} from '@postern/contract/resets';
import { publicBecause } from '@postern/guards';
import { MINUTE_MS, perAddress } from '../../../platform/access/limits.ts';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import { publicProcedure } from '../../../platform/procedures.ts';
import { browserOf } from '../auth/browser.ts';
import { provenOwnerProcedure } from '../factors/procedures.ts';
import { requestReset } from './mail-reset.ts';
import { completeReset, findReset, issueReset } from './reset-links.ts';

const linkProcedure = publicProcedure.use(publicBecause('needs the one-time token of a reset link'));

export const resetsRouter = {
  request: publicProcedure
    .use(perAddress({ name: 'reset', limit: 20, windowMs: 15 * MINUTE_MS }))
    .use(publicBecause('mails a link to the address on record, and tells the caller nothing'))
    .input(requestResetInput)
    .mutation(({ ctx, input }) => requestReset(ctx.installation, ctx.services, input)),
  issue: provenOwnerProcedure
    .input(userRef)
    .output(issuedReset)
    .mutation(({ ctx, input }) => issueReset(ctx.installation, ctx.services.publicUrl, input.userId)),
  // A mutation, since a query would put the token in a URL.
  describe: linkProcedure
    .input(resetRef)
    .output(resetDetails)
    .mutation(({ ctx, input }) => findReset(ctx.installation, input.token)),
  complete: linkProcedure.input(completeResetInput).mutation(async ({ ctx, input }) => {
    setStaffCookie(ctx, (await completeReset(ctx.installation, input, browserOf(ctx))).sessionToken);
  }),
};
