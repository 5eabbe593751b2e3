import { publicAddress, setupInput, setupResult, setupStatus } from '@postern/contract/auth';
import { publicBecause } from '@postern/guards';
import { browserOf } from '../../modules/identity/index.ts';
import { setStaffCookie } from '../../platform/access/session-cookie.ts';
import { doorProcedure, publicProcedure } from '../../platform/procedures.ts';
import { completeSetup } from './complete-setup.ts';
import { needsSetup } from './create-owner.ts';

export const setupRouter = {
  status: doorProcedure
    .use(publicBecause('the sign-in page must know whether anybody can sign in yet'))
    .output(setupStatus)
    .query(async ({ ctx }) => ({ needed: await needsSetup(ctx.installation) })),
  address: doorProcedure
    .use(publicBecause('a page opened over plain http must say where signing in works'))
    .output(publicAddress)
    .query(({ ctx }) => ({ url: ctx.services.publicUrl })),
  complete: publicProcedure
    .use(publicBecause('spends the one-time token of the set-up link'))
    .input(setupInput)
    .output(setupResult)
    .mutation(async ({ ctx, input }) => {
      const { workspaceId, sessionToken } = await completeSetup(ctx.installation, input, browserOf(ctx));
      setStaffCookie(ctx, sessionToken);
      return { workspaceId };
    }),
};
