import { z } from 'zod';
import { audience, engagementRef, id, paragraphs, timestamp, workspaceRef } from './common.ts';
import { defineFailures } from './errors.ts';
import { recipientRef } from './links.ts';

export const MAX_REVIEW_COMMENT_LENGTH = 2000;

export const approvalRule = z.object({ isRequired: z.boolean() });
export const setApprovalRuleInput = workspaceRef.extend(approvalRule.shape);

const colleague = z.object({ id: z.string(), name: z.string() });
export const reviewerList = z.array(colleague);

export const approval = z.object({
  audience,
  targetId: z.string(),
  /** `outdated`: the report has changed since, so somebody has to ask again. */
  status: z.enum(['waiting', 'approved', 'returned', 'outdated']),
  /** Of the draft that it is about. */
  fingerprint: z.string(),
  /** Who asked. Null once they have been erased. */
  author: colleague.nullable(),
  /** Who was asked, or who decided. */
  reviewer: colleague.nullable(),
  comment: z.string(),
  changedAt: timestamp,
});

export const approvalState = approvalRule.extend({
  approval: approval.nullable(),
  /** Whether the caller counts as a second pair of eyes for this request. */
  mayDecide: z.boolean(),
});

/** Of the reports that have not gone out yet. */
export const engagementApprovals = approvalRule.extend({ approvals: z.array(approval) });

/** Reports of one engagement that wait for the same step by the same person. */
export const waitingApprovals = z.array(
  z.object({
    engagementId: z.string(),
    title: z.string(),
    step: z.enum(['approve', 'revise', 'ask_again', 'release']),
    waitsFor: colleague.nullable(),
    count: z.int(),
    /** The first few. */
    reports: z.array(z.object({ audience, targetId: z.string(), name: z.string() })),
  }),
);

export const requestApprovalInput = recipientRef.extend({
  reviewerId: id,
  /** Refuses if the report has changed since it was looked at. */
  fingerprint: id.optional(),
});
export const requestAllApprovalsInput = engagementRef.extend({ reviewerId: id });
export const requestedApprovals = z.object({
  count: z.int(),
  /** Reports that this colleague changed last, and so cannot approve. */
  skippedCount: z.int(),
});
export const approveInput = recipientRef.extend({ fingerprint: id });
export const returnReportInput = approveInput.extend({
  comment: paragraphs(MAX_REVIEW_COMMENT_LENGTH).trim().min(1),
});

export const approvalFailures = defineFailures({
  approval_missing: ['CONFLICT', 'A colleague has to approve this version before it can be released.'],
  approval_not_asked: ['CONFLICT', 'Nobody is asking for approval of this version now.'],
  approval_by_author: [
    'CONFLICT',
    'It takes a colleague who neither asked for the approval nor made the last change.',
  ],
  reviewer_unfit: [
    'BAD_REQUEST',
    'Choose a colleague with write access who did not make the last change to this report.',
  ],
});

export type Approval = z.input<typeof approval>;
export type ApprovalState = z.input<typeof approvalState>;
export type EngagementApprovals = z.input<typeof engagementApprovals>;
export type WaitingApprovals = z.infer<typeof waitingApprovals>;
export type Colleague = z.infer<typeof colleague>;
export type RequestedApprovals = z.infer<typeof requestedApprovals>;
