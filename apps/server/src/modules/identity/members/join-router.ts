import { joinDetails, joined, joinRef, joinRegisterInput, joinSignInInput } from '@postern/contract/members';
import { publicBecause } from '@postern/guards';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';
import { publicProcedure, signInProcedure } from '../../../platform/procedures.ts';
import { browserOf } from '../auth/browser.ts';
import { selfProcedure } from '../auth/procedures.ts';
import { acceptInvitation, describeInvitation } from './accept-invitation.ts';
import type { Joined } from './join-workspace.ts';
import { joinAsNewUser, joinWithPassword } from './join-workspace.ts';

const invitedProcedure = publicProcedure.use(publicBecause('needs the one-time token of an invitation'));

function admit(ctx: Context, { workspaceId, sessionToken }: Joined): { workspaceId: string } {
  setStaffCookie(ctx, sessionToken);
  return { workspaceId };
}

// All are mutations, since a query would put the token in a URL.
export const joinRouter = {
  describe: invitedProcedure
    .input(joinRef)
    .output(joinDetails)
    .mutation(({ ctx, input }) => describeInvitation(ctx.installation, input.token)),
  register: invitedProcedure
    .input(joinRegisterInput)
    .output(joined)
    .mutation(async ({ ctx, input }) =>
      admit(ctx, await joinAsNewUser(ctx.installation, input, browserOf(ctx))),
    ),
  signIn: signInProcedure
    .input(joinSignInInput)
    .output(joined)
    .mutation(async ({ ctx, input }) =>
      admit(ctx, await joinWithPassword(ctx.installation, input, browserOf(ctx))),
    ),
  accept: selfProcedure
    .input(joinRef)
    .output(joined)
    .mutation(({ ctx, input }) => acceptInvitation(ctx.installation, ctx.user.id, input.token)),
};
