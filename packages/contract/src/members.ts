import { z } from 'zod';
import {
  email,
  expiry,
  givenPassword,
  id,
  level,
  listOf,
  name,
  newPassword,
  searchPaging,
  seenAs,
  timestamp,
  token,
  workspaceRef,
} from './common.ts';
import { defineFailures } from './errors.ts';

export const entityType = z.enum(['workspace', 'engagement', 'candidate']);
export const entityRef = z.object({ entityType, entityId: id });

const grant = z.object({
  entityType,
  entityId: z.string(),
  entityName: z.string(),
  level,
  /** The first instant at which the level no longer holds. */
  endsAt: timestamp.nullable(),
});

export const member = z.object({
  userId: z.string(),
  kind: z.enum(['staff', 'service']),
  name: z.string(),
  email: z.string().nullable(),
  disabled: z.boolean(),
  /** Those on, above and below the entity that was asked about. */
  grants: z.array(grant),
  /** The same for levels whose end has come. */
  endedGrants: z.array(grant),
  /** In the whole workspace. A person who loses their last is no longer a member. */
  grantCount: z.int(),
});
export const memberList = listOf(member);

const invitationState = z.enum(['open', 'expired', 'sender_lost_right']);
export const memberInvitation = grant.extend({
  id: z.string(),
  email: z.string(),
  expiresAt: timestamp,
  state: invitationState,
  mail: z.enum(['queued', 'sent', 'failed']).nullable(),
});
export const memberInvitationList = listOf(memberInvitation);

export const listMembersInput = entityRef.extend(searchPaging.shape);
/** Also revokes the links that they made or mailed there: see `links.madeBy`. */
const revokeLinks = z.boolean().optional();
export const removeGrantInput = entityRef.extend({ userId: id, revokeLinks });
/** Without `until`, an end that is still to come stays. Null removes it. */
export const grantInput = removeGrantInput.extend({
  level,
  until: expiry.nullish(),
  seen: seenAs({ level }),
});
export const removeMemberInput = workspaceRef.extend({ userId: id, revokeLinks });
export const inviteMemberInput = entityRef.extend({
  email,
  level,
  until: expiry.nullish(),
  /** Where Postern has SMTP, it mails the invitation unless this is false. */
  byMail: z.boolean().optional(),
});
export const memberInvitationRef = z.object({ memberInvitationId: id });
export const issuedMemberInvitation = z.object({
  id: z.string(),
  url: z.string(),
  expiresAt: timestamp,
  isMailed: z.boolean(),
});

export const joinRef = z.object({ token });
export const joinDetails = z.object({
  email: z.string(),
  workspaceName: z.string(),
  level,
  /** The engagement's title, if they are invited to assess there. They then get no level, whatever `level` says. */
  assessorFor: z.string().optional(),
  /** Then the way in is `join.signIn` or `join.accept`; otherwise `join.register`. */
  hasAccount: z.boolean(),
  /** The address gets in by single sign-on alone, so the way in is `sso.finish` or `join.accept`. */
  needsSso: z.boolean(),
});
export const joinRegisterInput = joinRef.extend({ name, password: newPassword });
export const joinSignInInput = joinRef.extend({ password: givenPassword });
export const joined = z.object({ workspaceId: z.string() });

export const memberFailures = defineFailures({
  last_admin: ['CONFLICT', 'A workspace needs at least one admin. Make someone else an admin first.'],
  last_admin_ends: ['CONFLICT', 'A workspace needs at least one admin whose level has no end date.'],
  level_already_over: ['BAD_REQUEST', 'The level would already be over.'],
  not_a_member: ['NOT_FOUND', 'This person is not a member of the workspace. Invite them first.'],
  invitation_invalid: ['NOT_FOUND', 'This invitation has been used, withdrawn or has expired.'],
  invitation_for_other: ['FORBIDDEN', 'This invitation is for another e-mail address.'],
  account_exists: ['CONFLICT', 'This address already has an account. Sign in to accept.'],
});

export type EntityType = z.infer<typeof entityType>;
export type EntityRef = z.infer<typeof entityRef>;
export type InvitationState = z.infer<typeof invitationState>;
export type Member = z.input<typeof member>;
export type MemberInvitation = z.input<typeof memberInvitation>;
export type IssuedMemberInvitation = z.input<typeof issuedMemberInvitation>;
export type ListMembersInput = z.infer<typeof listMembersInput>;
export type GrantInput = z.infer<typeof grantInput>;
export type RemoveGrantInput = z.infer<typeof removeGrantInput>;
export type InviteMemberInput = z.infer<typeof inviteMemberInput>;
export type JoinDetails = z.infer<typeof joinDetails>;
export type JoinRegisterInput = z.infer<typeof joinRegisterInput>;
export type JoinSignInInput = z.infer<typeof joinSignInInput>;
