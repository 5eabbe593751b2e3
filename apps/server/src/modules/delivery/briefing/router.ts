import {
  candidateDesk,
  giveConsentInput,
  listRepliesInput,
  recordConsentInput,
  replyInput,
  replyList,
  saveBriefingInput,
  savedBriefing,
} from '@postern/contract/briefing';
import { engagementRef } from '@postern/contract/common';
import { recipientRef } from '@postern/contract/links';
import { can } from '../../../platform/access/can.ts';
import { MINUTE_MS } from '../../../platform/access/limits.ts';
import { CANDIDATE, ENGAGEMENT, RECIPIENT, SUBJECT, subjectOf } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { candidateProcedure, perLink } from '../links/procedures.ts';
import { recordConsent } from './consent.ts';
import { downloadCalendar } from './download-calendar.ts';
import { type OneCandidate, readDesk } from './read-desk.ts';
import { listReplies, replyOnAttendance } from './replies.ts';
import { getBriefing, saveBriefing } from './save-briefing.ts';

export const briefingRouter = {
  get: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(savedBriefing)
    .query(({ ctx, input }) => getBriefing(ctx.scope, input.engagementId)),
  save: staffProcedure
    .input(saveBriefingInput)
    .use(can('write', ENGAGEMENT))
    .mutation(({ ctx, input }) => saveBriefing(ctx.scope, input)),
  replies: staffProcedure
    .input(listRepliesInput)
    .use(can('read', SUBJECT))
    .output(replyList)
    .query(({ ctx, input }) => listReplies(ctx.scope, subjectOf(ctx.grant), input)),
  recordConsent: staffProcedure
    .input(recordConsentInput)
    .use(can('write', CANDIDATE))
    .mutation(({ ctx, input: { candidateId, ...answer } }) =>
      recordConsent(ctx.scope, { ...subjectOf(ctx.grant), candidateId }, answer),
    ),
  preview: staffProcedure
    .input(recipientRef)
    .use(can('read', RECIPIENT))
    .output(candidateDesk)
    .query(({ ctx }) => readDesk(ctx.scope, subjectOf(ctx.grant))),
};

function holderOf({ engagementId, targetId }: { engagementId: string; targetId: string }): OneCandidate {
  return { engagementId, candidateId: targetId };
}

// Each answer leaves a row for good. A withdrawal is never held back, and needs a consent before it.
const answerProcedure = candidateProcedure.use(
  perLink({ name: 'answers', limit: 20, windowMs: 60 * MINUTE_MS }),
);

export const deskRouter = {
  reply: answerProcedure
    .input(replyInput)
    .mutation(({ ctx, input }) => replyOnAttendance(ctx.scope, holderOf(ctx.link), input)),
  giveConsent: answerProcedure
    .input(giveConsentInput)
    .mutation(({ ctx, input }) => recordConsent(ctx.scope, holderOf(ctx.link), { ...input, isGiven: true })),
  withdrawConsent: candidateProcedure.mutation(({ ctx }) =>
    recordConsent(ctx.scope, holderOf(ctx.link), { isGiven: false }),
  ),
};

export const calendarRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/portal/files/candidate/calendar',
    procedure: candidateProcedure.query(({ ctx }) => downloadCalendar(ctx.scope, ctx.link)),
  },
];
