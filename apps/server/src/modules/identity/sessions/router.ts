import { userRef } from '@postern/contract/factors';
import { changePolicyInput, policyDetails, sessionList, sessionRef } from '@postern/contract/sessions';
import { browserOf } from '../auth/browser.ts';
import { ownerProcedure, selfProcedure } from '../auth/procedures.ts';
import { provenOwnerProcedure, provenSelfProcedure } from '../factors/procedures.ts';
import { endAllSessions, endOtherSessions, endSession, listSessions } from './manage-sessions.ts';
import { changePolicy, describePolicy } from './policy.ts';

export const sessionsRouter = {
  list: selfProcedure
    .output(sessionList)
    .query(({ ctx }) => listSessions(ctx.installation, ctx.user.id, browserOf(ctx).tokenHash)),
  end: provenSelfProcedure
    .input(sessionRef)
    .mutation(({ ctx, input }) => endSession(ctx.installation, ctx.user.id, input.sessionId)),
  endOthers: provenSelfProcedure.mutation(({ ctx }) =>
    endOtherSessions(ctx.installation, ctx.user.id, browserOf(ctx).tokenHash),
  ),
  endAllOf: provenOwnerProcedure
    .input(userRef)
    .mutation(({ ctx, input }) => endAllSessions(ctx.installation, input.userId)),
  policy: ownerProcedure.output(policyDetails).query(({ ctx }) => describePolicy(ctx.installation)),
  changePolicy: provenOwnerProcedure
    .input(changePolicyInput)
    .mutation(({ ctx, input }) =>
      changePolicy(ctx.installation, { id: ctx.user.id, session: ctx.session }, input),
    ),
};
