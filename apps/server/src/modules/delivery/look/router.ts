import { workspaceRef } from '@postern/contract/common';
import { lookPreview, previewLookInput, savedLook, saveLookInput } from '@postern/contract/look';
import { can } from '../../../platform/access/can.ts';
import { WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { previewLook } from './preview-look.ts';
import { getLook } from './read-look.ts';
import { saveLook } from './save-look.ts';

export const lookRouter = {
  get: staffProcedure
    .input(workspaceRef)
    .use(can('admin', WORKSPACE))
    .output(savedLook)
    .query(({ ctx }) => getLook(ctx.scope)),
  save: staffProcedure
    .input(saveLookInput)
    .use(can('admin', WORKSPACE))
    .output(savedLook.pick({ version: true }))
    .mutation(({ ctx, input }) => saveLook(ctx.scope, input)),
  // A mutation only because its input is too long for a URL.
  preview: staffProcedure
    .input(previewLookInput)
    .use(can('admin', WORKSPACE))
    .output(lookPreview)
    .mutation(({ ctx, input }) => previewLook(ctx.scope, input)),
};
