import {
  approvalRule,
  approvalState,
  approveInput,
  engagementApprovals,
  requestAllApprovalsInput,
  requestApprovalInput,
  requestedApprovals,
  returnReportInput,
  reviewerList,
  setApprovalRuleInput,
  waitingApprovals,
} from '@postern/contract/approvals';
import { engagementRef, workspaceRef } from '@postern/contract/common';
import { recipientRef } from '@postern/contract/links';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT, MEMBERSHIP, RECIPIENT, subjectOf, WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { decideApproval } from './decide-approval.ts';
import { listWaiting } from './list-waiting.ts';
import { getApproval, listApprovals } from './read-approvals.ts';
import { requestAllApprovals, requestApproval } from './request-approval.ts';
import { listColleagues, listReviewers } from './reviewers.ts';
import { isApprovalRequired, setApprovalRule } from './rule.ts';

export const approvalsRouter = {
  rule: staffProcedure
    .input(workspaceRef)
    .use(can('read', MEMBERSHIP))
    .output(approvalRule)
    .query(async ({ ctx }) => ({ isRequired: await isApprovalRequired(ctx.scope) })),
  setRule: staffProcedure
    .input(setApprovalRuleInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => setApprovalRule(ctx.scope, input.isRequired)),
  get: staffProcedure
    .input(recipientRef)
    .use(can('read', RECIPIENT))
    .output(approvalState)
    .query(({ ctx }) => getApproval(ctx.scope, subjectOf(ctx.grant))),
  list: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(engagementApprovals)
    .query(({ ctx, input }) => listApprovals(ctx.scope, input.engagementId)),
  waiting: staffProcedure
    .input(workspaceRef)
    .use(can('read', MEMBERSHIP))
    .output(waitingApprovals)
    .query(({ ctx }) => listWaiting(ctx.scope, ctx.user.id)),
  reviewers: staffProcedure
    .input(recipientRef)
    .use(can('write', RECIPIENT))
    .output(reviewerList)
    .query(({ ctx }) => listReviewers(ctx.scope, subjectOf(ctx.grant), ctx.user.id)),
  colleagues: staffProcedure
    .input(engagementRef)
    .use(can('write', ENGAGEMENT))
    .output(reviewerList)
    .query(({ ctx }) => listColleagues(ctx.scope, subjectOf(ctx.grant), ctx.user.id)),
  request: staffProcedure
    .input(requestApprovalInput)
    .use(can('write', RECIPIENT))
    .mutation(({ ctx, input }) => requestApproval(ctx.scope, subjectOf(ctx.grant), input)),
  requestAll: staffProcedure
    .input(requestAllApprovalsInput)
    .use(can('write', ENGAGEMENT))
    .output(requestedApprovals)
    .mutation(({ ctx, input }) => requestAllApprovals(ctx.scope, input.engagementId, input.reviewerId)),
  approve: staffProcedure
    .input(approveInput)
    .use(can('write', RECIPIENT))
    .mutation(({ ctx, input }) =>
      decideApproval(ctx.scope, subjectOf(ctx.grant), { ...input, status: 'approved', comment: '' }),
    ),
  return: staffProcedure
    .input(returnReportInput)
    .use(can('write', RECIPIENT))
    .mutation(({ ctx, input }) =>
      decideApproval(ctx.scope, subjectOf(ctx.grant), { ...input, status: 'returned' }),
    ),
};
