import {
  finishSsoInput,
  ssoDomainRef,
  ssoFinished,
  ssoSettings,
  ssoStarted,
  ssoStatus,
  startSsoInput,
} from '@postern/contract/sso';
import { publicBecause } from '@postern/guards';
import { setStaffCookie } from '../../../platform/access/session-cookie.ts';
import { publicProcedure } from '../../../platform/procedures.ts';
import { browserOf } from '../auth/browser.ts';
import { ownerProcedure } from '../auth/procedures.ts';
import { provenOwnerProcedure } from '../factors/procedures.ts';
import { beginAttempt, takeAttempt } from './attempt.ts';
import { describeSso, requireSso, stopRequiringSso } from './domains.ts';
import { authorizationUrl, redeemCode } from './provider.ts';
import { signInPerson } from './sign-in.ts';

// Nothing here can be guessed, and a provider's outage must not use up an office's sign-ins by password.
const providerProcedure = publicProcedure.use(
  publicBecause('is a way to sign in, which the provider checks'),
);

export const ssoRouter = {
  status: publicProcedure
    .use(publicBecause('tells the sign-in page what to offer'))
    .output(ssoStatus)
    .query(({ ctx }) => ({
      isOn: Boolean(ctx.services.settings.OIDC_ISSUER),
      name: ctx.services.settings.OIDC_NAME ?? null,
    })),
  start: providerProcedure
    .input(startSsoInput)
    .output(ssoStarted)
    .mutation(async ({ ctx, input }) => ({
      url: await authorizationUrl(ctx.services, beginAttempt(ctx, input.afresh), input.email),
    })),
  finish: providerProcedure
    .input(finishSsoInput)
    .output(ssoFinished)
    .mutation(async ({ ctx, input: { query, invitation } }) => {
      const attempt = takeAttempt(ctx, query);
      const person = await redeemCode(ctx.services, attempt, query);
      const arrival = { browser: browserOf(ctx), invitation, isAfresh: attempt.isAfresh };
      const { sessionToken, isPending, workspaceId } = await signInPerson(ctx.installation, person, arrival);
      setStaffCookie(ctx, sessionToken);
      return { workspaceId, needsSecondFactor: isPending };
    }),

  settings: ownerProcedure
    .output(ssoSettings)
    .query(({ ctx }) => describeSso(ctx.installation, ctx.services)),
  require: ownerProcedure
    .input(ssoDomainRef)
    .mutation(({ ctx, input }) =>
      requireSso(ctx.installation, ctx.services, input.domain, { id: ctx.user.id, browser: browserOf(ctx) }),
    ),
  stopRequiring: provenOwnerProcedure
    .input(ssoDomainRef)
    .mutation(async ({ ctx, input }) => void (await stopRequiringSso(ctx.installation, input.domain))),
};
