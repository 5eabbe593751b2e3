import { engagementRef } from '@postern/contract/common';
import { chooseReadMailsInput, readMailChoice } from '@postern/contract/read-mails';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { chooseReadMails, getReadMailChoice } from './choose-read-mails.ts';

export const readMailsRouter = {
  get: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(readMailChoice)
    .query(({ ctx, input }) =>
      getReadMailChoice(ctx.scope, ctx.services.mailer, { ...input, userId: ctx.user.id }),
    ),
  choose: staffProcedure
    .input(chooseReadMailsInput)
    .use(can('read', ENGAGEMENT))
    .mutation(({ ctx, input }) => chooseReadMails(ctx.scope, ctx.user.id, input)),
};
