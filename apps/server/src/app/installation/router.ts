import { maintenance } from '@postern/contract/installation';
import { ownerProcedure } from '../../modules/identity/index.ts';
import { setMaintenance } from './set-maintenance.ts';

export const installationRouter = {
  maintenance: ownerProcedure
    .output(maintenance)
    .query(({ ctx }) => ({ maintenance: ctx.services.maintenance.isOn })),
  setMaintenance: ownerProcedure.input(maintenance).mutation(async ({ ctx, input }) => {
    await setMaintenance(ctx.installation, input.maintenance);
    await ctx.services.maintenance.refresh();
  }),
};
