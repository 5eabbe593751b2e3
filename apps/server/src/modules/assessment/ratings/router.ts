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
import { canOr } from '../assessors/procedures.ts';
import { abstain } from './abstain.ts';
import { ratesOwn } from './procedures.ts';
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
    .use(canOr('assessor', 'write', CANDIDATE))
    .use(ratesOwn())
    .output(ownSheet)
    .query(({ ctx, input }) =>
      readOwnSheet(ctx.scope, ctx.user.id, input.candidateId, ctx.grant.exerciseIds),
    ),
  save: staffProcedure
    .input(saveRatingInput)
    .use(canOr('assessor', 'write', CANDIDATE))
    .use(ratesOwn())
    .output(savedVersion)
    .mutation(({ ctx, input }) => saveRating(ctx.scope, ctx.user.id, input)),
  submit: staffProcedure
    .input(submitRatingsInput)
    .use(canOr('assessor', 'write', CANDIDATE))
    .use(ratesOwn())
    .mutation(({ ctx, input }) => submitRatings(ctx.scope, ctx.user.id, input, ctx.grant.exerciseIds)),
  abstain: staffProcedure
    .input(subjectRef)
    .use(canOr('assessor', 'write', SUBJECT))
    .mutation(({ ctx }) => abstain(ctx.scope, ctx.user.id, subjectOf(ctx.grant))),
  reopen: staffProcedure
    .input(reopenRatingsInput)
    .use(can('admin', CANDIDATE))
    .mutation(({ ctx, input }) => reopenRatings(ctx.scope, input)),
};
