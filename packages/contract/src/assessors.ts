import { z } from 'zod';
import { email, engagementRef, id, language, line, seenAs, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';
import { expiry } from './links.ts';

export const MAX_INVITED_AT_ONCE = 50;
export const MAX_ASSESSORS = 200;
export const INVITATION_DAYS = 30;

export const assessorFailures = defineFailures({
  until_in_past: ['BAD_REQUEST', 'The assignment would already be over.'],
  too_many_assessors: ['CONFLICT', `An engagement can have ${MAX_ASSESSORS} assessors.`],
});

/** Left out, `name` and `moderator` stay as they are for someone who has been invited before. */
const invitee = z.object({ email, name: line().optional(), moderator: z.boolean().optional() });

const terms = engagementRef.extend({
  until: expiry,
  /** Also mails the invitation. The link in the mail replaces the one in the answer. */
  byMail: z.boolean().optional(),
});

export const inviteAssessorInput = terms.extend(invitee.shape);
export const inviteAssessorsInput = terms.extend({
  people: z
    .array(invitee)
    .min(1)
    .max(MAX_INVITED_AT_ONCE)
    .refine(
      (people) => new Set(people.map((one) => one.email)).size === people.length,
      'Names someone twice',
    ),
});
export const invitedAssessor = z.object({
  id: z.string(),
  email: z.string(),
  url: z.string(),
  /** They already belong to the workspace, so they need not follow the link. */
  hasJoined: z.boolean(),
});

export const assignmentRef = z.object({ assignmentId: id });
export const changeAssignmentInput = assignmentRef.extend({
  until: expiry.optional(),
  moderator: z.boolean().optional(),
  seen: seenAs({ endsAt: z.iso.datetime({ precision: 3 }) }),
});

export const assignment = z.object({
  id: z.string(),
  userId: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  moderator: z.boolean(),
  /** They also hold a level on the engagement or above, and so see more than their own work. */
  hasLevel: z.boolean(),
  endsAt: timestamp,
  state: z.enum(['invited', 'link_dead', 'active', 'ended']),
  mail: z.enum(['queued', 'sent', 'failed']).nullable(),
});

export const ownAssignment = z.object({
  id: z.string(),
  workspaceId: z.string(),
  engagementId: z.string(),
  title: z.string(),
  companyName: z.string(),
  language,
  moderator: z.boolean(),
  endsAt: timestamp,
});

export type Assignment = z.input<typeof assignment>;
export type OwnAssignment = z.input<typeof ownAssignment>;
export type InvitedAssessor = z.infer<typeof invitedAssessor>;
export type InviteAssessorInput = z.infer<typeof inviteAssessorInput>;
export type InviteAssessorsInput = z.infer<typeof inviteAssessorsInput>;
export type ChangeAssignmentInput = z.infer<typeof changeAssignmentInput>;
