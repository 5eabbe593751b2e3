import { workspaceRef } from '@postern/contract/common';
import { saveWordingInput, wordingList } from '@postern/contract/mail-wording';
import { can } from '../../../platform/access/can.ts';
import { WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../auth/procedures.ts';
import { listWording } from './read-wording.ts';
import { saveWording } from './save-wording.ts';

export const mailWordingRouter = {
  list: staffProcedure
    .input(workspaceRef)
    .use(can('read', WORKSPACE))
    .output(wordingList)
    .query(({ ctx }) => listWording(ctx.scope)),
  save: staffProcedure
    .input(saveWordingInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => saveWording(ctx.scope, input)),
};
