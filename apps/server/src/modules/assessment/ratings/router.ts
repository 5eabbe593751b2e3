import { listCandidatesInput } from '@postern/contract/candidates';
import { candidateRef, subjectRef } from '@postern/contract/common';
import {
  ownSheet,
  progressList,
  reopenRatingsInput,
  savedVersion,
  saveRatingInput,
  submitRatingsInput,
} from '@postern/contract/ratings';
import { can } from '../../../platform/access/can.ts';
import { CANDIDATE, ENGAGEMENT, SUBJECT, subjectOf } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { abstain } from './abstain.ts';
import { readOwnSheet } from './read-own-sheet.ts';
import { listProgress } from './read-progress.ts';
import { reopenRatings } from './reopen-ratings.ts';
import { saveRating } from './save-rating.ts';
import { submitRatings } from './submit-ratings.ts';

export const ratingsRouter = {
  progress: staffProcedure
    .input(listCandidatesInput)
    .use(can('read', ENGAGEMENT))
    .output(progressList)
    .query(({ ctx, input }) => listProgress(ctx.scope, input)),
  mine: staffProcedure
    .input(candidateRef)
    .use(can('write', CANDIDATE))
    .output(ownSheet)
    .query(({ ctx, input }) => readOwnSheet(ctx.scope, ctx.user.id, input.candidateId)),
  save: staffProcedure
    .input(saveRatingInput)
    .use(can('write', CANDIDATE))
    .output(savedVersion)
    .mutation(({ ctx, input }) => saveRating(ctx.scope, ctx.user.id, input)),
  submit: staffProcedure
    .input(submitRatingsInput)
    .use(can('write', CANDIDATE))
    .mutation(({ ctx, input }) => submitRatings(ctx.scope, ctx.user.id, input)),
  abstain: staffProcedure
    .input(subjectRef)
    .use(can('write', SUBJECT))
    .mutation(({ ctx }) => abstain(ctx.scope, ctx.user.id, subjectOf(ctx.grant))),
  reopen: staffProcedure
    .input(reopenRatingsInput)
    .use(can('admin', CANDIDATE))
    .mutation(({ ctx, input }) => reopenRatings(ctx.scope, input)),
};
