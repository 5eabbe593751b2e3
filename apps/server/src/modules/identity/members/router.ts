import {
  grantInput,
  inviteMemberInput,
  issuedMemberInvitation,
  listMembersInput,
  memberInvitationList,
  memberInvitationRef,
  memberList,
  removeGrantInput,
  removeMemberInput,
} from '@postern/contract/members';
import { can } from '../../../platform/access/can.ts';
import { ENTITY, WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../auth/procedures.ts';
import { grantLevel } from './grant-level.ts';
import { cancelMemberInvitation, inviteMember } from './invite-member.ts';
import { listMemberInvitations } from './list-member-invitations.ts';
import { listMembers } from './list-members.ts';
import { MEMBER_INVITATION } from './mail-job.ts';
import { removeGrant } from './remove-grant.ts';
import { dismissMember } from './remove-member.ts';

export const membersRouter = {
  list: staffProcedure
    .input(listMembersInput)
    .use(can('admin', ENTITY))
    .output(memberList)
    .query(({ ctx, input }) => listMembers(ctx.scope, ctx.grant, input)),
  grant: staffProcedure
    .input(grantInput)
    .use(can('admin', ENTITY))
    .mutation(({ ctx, input }) => grantLevel(ctx.scope, ctx.grant, input)),
  removeGrant: staffProcedure
    .input(removeGrantInput)
    .use(can('admin', ENTITY))
    .mutation(({ ctx, input }) => removeGrant(ctx.scope, ctx.grant, input)),
  remove: staffProcedure
    .input(removeMemberInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => dismissMember(ctx.scope, input)),
  invite: staffProcedure
    .input(inviteMemberInput)
    .use(can('admin', ENTITY))
    .output(issuedMemberInvitation)
    .mutation(({ ctx, input }) =>
      inviteMember(ctx.scope, ctx.services.publicUrl, ctx.grant, {
        ...input,
        byMail: input.byMail !== false && ctx.services.mailer !== undefined,
        invitedById: ctx.user.id,
      }),
    ),
  invitations: staffProcedure
    .input(listMembersInput)
    .use(can('admin', ENTITY))
    .output(memberInvitationList)
    .query(({ ctx, input }) => listMemberInvitations(ctx.scope, ctx.grant, input)),
  cancelInvitation: staffProcedure
    .input(memberInvitationRef)
    .use(can('admin', MEMBER_INVITATION))
    .mutation(({ ctx, input }) => cancelMemberInvitation(ctx.scope, input.memberInvitationId)),
};
