import {
  addressUse,
  checkAddressInput,
  composedInvitation,
  composeInvitationInput,
  inviteeList,
  listInviteesInput,
  noticeText,
  notifyAllInput,
  queuedInvitations,
  sendInvitationInput,
  sendInvitationsInput,
} from '@postern/contract/invitations';
import { linkRef } from '@postern/contract/links';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT, LINK, RECIPIENT, SUBJECT, subjectOf } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { withPasscode } from '../access/make-code.ts';
import { composeInvitation } from './compose-invitation.ts';
import { listInvitees } from './list-invitees.ts';
import { composeNotice, notify, notifyAll } from './notices.ts';
import { sendInvitation, sendInvitations } from './queue-invitations.ts';
import { checkAddress } from './shared-addresses.ts';

export const invitationsRouter = {
  list: staffProcedure
    .input(listInviteesInput)
    .use(can('read', SUBJECT))
    .output(inviteeList)
    .query(({ ctx, input }) =>
      listInvitees(ctx.scope, subjectOf(ctx.grant), input, Boolean(ctx.services.mailer)),
    ),
  checkAddress: staffProcedure
    .input(checkAddressInput)
    .use(can('write', RECIPIENT))
    .output(addressUse)
    .query(({ ctx, input }) => checkAddress(ctx.scope, subjectOf(ctx.grant), input)),
  send: staffProcedure
    .input(sendInvitationInput)
    .use(can('write', RECIPIENT))
    .output(queuedInvitations)
    .mutation(({ ctx, input }) =>
      sendInvitation(ctx.scope, ctx.services.mailer, subjectOf(ctx.grant), input),
    ),
  sendAll: staffProcedure
    .input(sendInvitationsInput)
    .use(can('write', ENGAGEMENT))
    .output(queuedInvitations)
    .mutation(({ ctx, input }) => sendInvitations(ctx.scope, ctx.services.mailer, input)),
  compose: staffProcedure
    .input(composeInvitationInput)
    .use(can('write', RECIPIENT))
    .output(composedInvitation)
    .mutation(({ ctx, input }) =>
      withPasscode(ctx.scope, ctx.services.mailer, (scope) =>
        composeInvitation(scope, ctx.services.publicUrl, subjectOf(ctx.grant), input),
      ),
    ),
  notify: staffProcedure
    .input(linkRef)
    .use(can('write', LINK))
    .output(queuedInvitations)
    .mutation(({ ctx, input }) => notify(ctx.scope, ctx.services.mailer, input.linkId)),
  notifyAll: staffProcedure
    .input(notifyAllInput)
    .use(can('write', ENGAGEMENT))
    .output(queuedInvitations)
    .mutation(({ ctx, input }) => notifyAll(ctx.scope, ctx.services.mailer, input)),
  noticeText: staffProcedure
    .input(linkRef)
    .use(can('write', LINK))
    .output(noticeText)
    .query(({ ctx: { scope, services }, input }) => composeNotice(scope, services, input.linkId)),
};
