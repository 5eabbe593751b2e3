import { joinDetails, joined, joinRef, joinRegisterInput, joinSignInInput } from '@postern/contract/members';
import { publicBecause } from '@postern/guards';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import { publicProcedure, signInProcedure } from '../../../platform/procedures.ts';
import { admit } from '../auth/admit.ts';
import { browserOf } from '../auth/browser.ts';
import { selfProcedure } from '../auth/procedures.ts';
import { slowGuessing } from '../auth/slow-guessing.ts';
import { acceptInvitation, describeInvitation, findInvitation } from './accept-invitation.ts';
import { joinAsNewUser, joinWithPassword } from './join-workspace.ts';

const invitedProcedure = publicProcedure.use(publicBecause('needs the one-time token of an invitation'));

// All are mutations, since a query would put the token in a URL.
export const joinRouter = {
  describe: invitedProcedure
    .input(joinRef)
    .output(joinDetails)
    .mutation(({ ctx, input }) => describeInvitation(ctx.installation, input.token)),
  register: invitedProcedure
    .input(joinRegisterInput)
    .output(joined)
    .mutation(async ({ ctx, input }) => {
      const { workspaceId, sessionToken } = await joinAsNewUser(ctx.installation, input, browserOf(ctx));
      setStaffCookie(ctx, sessionToken);
      return { workspaceId };
    }),
  signIn: signInProcedure
    .input(joinSignInInput)
    .output(joined)
    .mutation(async ({ ctx, input }) => {
      const { email, workspaceId } = await findInvitation(ctx.installation, input.token);
      const signIn = () => joinWithPassword(ctx.installation, { ...input, email }, browserOf(ctx));
      admit(ctx, await slowGuessing(ctx, email, signIn));
      return { workspaceId };
    }),
  accept: selfProcedure
    .input(joinRef)
    .output(joined)
    .mutation(({ ctx, input }) => acceptInvitation(ctx.installation, ctx.user.id, input.token)),
};
