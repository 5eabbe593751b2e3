import {
  assignedCandidateList,
  candidate,
  createCandidateInput,
  listAssignedCandidatesInput,
  searchCandidatesInput,
  updateCandidateInput,
} from '@postern/contract/candidates';
import { candidateRef, created } from '@postern/contract/common';
import { losses } from '@postern/contract/losses';
import { can } from '../../../platform/access/can.ts';
import { CANDIDATE, ENGAGEMENT, MEMBERSHIP, subjectOf } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { createCandidate } from './create-candidate.ts';
import { deleteCandidate } from './delete-candidate.ts';
import { getCandidate } from './get-candidate.ts';
import { listAssignedCandidates } from './list-assigned-candidates.ts';
import { listLosses } from './losses.ts';
import { searchCandidates } from './search-candidates.ts';
import { updateCandidate } from './update-candidate.ts';

export const candidatesRouter = {
  assigned: staffProcedure
    .input(listAssignedCandidatesInput)
    .use(can('read', MEMBERSHIP))
    .output(assignedCandidateList)
    .query(({ ctx, input }) => listAssignedCandidates(ctx.scope, ctx.user.id, input)),
  search: staffProcedure
    .input(searchCandidatesInput)
    .use(can('read', MEMBERSHIP))
    .output(assignedCandidateList)
    .query(({ ctx, input }) => searchCandidates(ctx.scope, ctx.user.id, input)),
  get: staffProcedure
    .input(candidateRef)
    .use(can('read', CANDIDATE))
    .output(candidate)
    .query(async ({ ctx, input }) => ({
      ...(await getCandidate(ctx.scope, ctx.user.id, input.candidateId)),
      level: ctx.grant.level,
    })),
  create: staffProcedure
    .input(createCandidateInput)
    .use(can('write', ENGAGEMENT))
    .output(created)
    .mutation(({ ctx, input }) => createCandidate(ctx.scope, input)),
  update: staffProcedure
    .input(updateCandidateInput)
    .use(can('write', CANDIDATE))
    .mutation(({ ctx, input }) => updateCandidate(ctx.scope, subjectOf(ctx.grant), input)),
  losses: staffProcedure
    .input(candidateRef)
    .use(can('admin', CANDIDATE))
    .output(losses)
    .query(({ ctx }) => listLosses(ctx.scope, subjectOf(ctx.grant))),
  delete: staffProcedure
    .input(candidateRef)
    .use(can('admin', CANDIDATE))
    .mutation(({ ctx, input }) => deleteCandidate(ctx.scope, input.candidateId)),
};
