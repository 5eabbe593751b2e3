import { created, workspaceRef } from '@postern/contract/common';
import { createWorkspaceInput, updateWorkspaceInput, workspace } from '@postern/contract/workspaces';
import { can } from '../../../platform/access/can.ts';
import { MEMBERSHIP, WORKSPACE } from '../../../platform/access/targets.ts';
import { ownerProcedure, staffProcedure } from '../auth/procedures.ts';
import { createWorkspace } from './create-workspace.ts';
import { getWorkspace } from './get-workspace.ts';
import { updateWorkspace } from './update-workspace.ts';

export const workspacesRouter = {
  create: ownerProcedure
    .input(createWorkspaceInput)
    .output(created)
    .mutation(({ ctx, input }) => createWorkspace(ctx.installation, ctx.user.id, input)),
  get: staffProcedure
    .input(workspaceRef)
    .use(can('read', MEMBERSHIP))
    .output(workspace)
    .query(({ ctx }) => getWorkspace(ctx.scope)),
  update: staffProcedure
    .input(updateWorkspaceInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => updateWorkspace(ctx.scope, input)),
};
