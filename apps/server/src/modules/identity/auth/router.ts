import { changePasswordInput, loginInput, me, renameInput } from '@postern/contract/auth';
import { signInLimit } from '../../../platform/access/limits.ts';
import { FIREBASE_COOKIE } from '../../../platform/access/open-firebase.ts';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import { signInProcedure } from '../../../platform/procedures.ts';
import { admit } from './admit.ts';
import { browserOf } from './browser.ts';
import { changePassword } from './change-password.ts';
import { describeMe } from './describe-me.ts';
import { selfProcedure } from './procedures.ts';
import { renameUser } from './rename-user.ts';
import { signIn } from './sign-in.ts';
import { signOut } from './sign-out.ts';
import { slowGuessing } from './slow-guessing.ts';

export const authRouter = {
  login: signInProcedure.input(loginInput).mutation(async ({ ctx, input }) => {
    admit(ctx, await slowGuessing(ctx, input.email, () => signIn(ctx.installation, input, browserOf(ctx))));
  }),
  logout: selfProcedure.mutation(async ({ ctx }) => {
    await signOut(ctx.installation, ctx.user.id, ctx.credential);
    setStaffCookie(ctx, null);
    if (ctx.services.firebase) setStaffCookie(ctx, null, FIREBASE_COOKIE);
  }),
  me: selfProcedure.output(me).query(({ ctx }) => describeMe(ctx.installation, ctx.user.id)),
  changePassword: selfProcedure
    .use(signInLimit)
    .input(changePasswordInput)
    .mutation(async ({ ctx, input }) => {
      setStaffCookie(ctx, await changePassword(ctx.installation, ctx.user.id, input, browserOf(ctx)));
    }),
  rename: selfProcedure
    .input(renameInput)
    .mutation(({ ctx, input }) => renameUser(ctx.installation, ctx.user.id, input.name)),
};
