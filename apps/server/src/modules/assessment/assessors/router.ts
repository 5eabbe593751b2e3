import {
  assignment,
  assignmentRef,
  changeAssignmentInput,
  inviteAssessorInput,
  inviteAssessorsInput,
  invitedAssessor,
  ownAssignment,
} from '@postern/contract/assessors';
import { engagementRef } from '@postern/contract/common';
import { z } from 'zod';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT } from '../../../platform/access/targets.ts';
import { selfProcedure, staffProcedure } from '../../identity/index.ts';
import { changeAssignment, endAssignment } from './change-assignment.ts';
import { inviteAssessor, inviteAssessors } from './invite-assessors.ts';
import { listAssignments, listOwnAssignments } from './list-assignments.ts';
import { ASSIGNMENT } from './mail-job.ts';

export const assessorsRouter = {
  list: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(assignment.array())
    .query(({ ctx, input }) => listAssignments(ctx.scope, input.engagementId)),
  mine: selfProcedure
    .output(ownAssignment.array())
    .query(({ ctx }) => listOwnAssignments(ctx.installation, ctx.user.id)),
  canMail: staffProcedure
    .input(engagementRef)
    .use(can('admin', ENGAGEMENT))
    .output(z.boolean())
    .query(({ ctx }) => Boolean(ctx.services.mailer)),
  invite: staffProcedure
    .input(inviteAssessorInput)
    .use(can('admin', ENGAGEMENT))
    .output(invitedAssessor)
    .mutation(({ ctx, input }) =>
      inviteAssessor(ctx.scope, { id: ctx.user.id, publicUrl: ctx.services.publicUrl }, input),
    ),
  inviteMany: staffProcedure
    .input(inviteAssessorsInput)
    .use(can('admin', ENGAGEMENT))
    .output(invitedAssessor.array())
    .mutation(({ ctx, input }) =>
      inviteAssessors(ctx.scope, { id: ctx.user.id, publicUrl: ctx.services.publicUrl }, input),
    ),
  change: staffProcedure
    .input(changeAssignmentInput)
    .use(can('admin', ASSIGNMENT))
    .mutation(({ ctx, input }) => changeAssignment(ctx.scope, input)),
  end: staffProcedure
    .input(assignmentRef)
    .use(can('admin', ASSIGNMENT))
    .mutation(({ ctx, input }) => endAssignment(ctx.scope, input.assignmentId)),
};
