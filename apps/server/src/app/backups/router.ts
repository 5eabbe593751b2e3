import { backupStatus } from '@postern/contract/backups';
import { backUpNow } from '../../platform/backups/back-up-now.ts';
import { describeBackups } from '../../platform/backups/backup-status.ts';
import { ownerProcedure } from '../../platform/procedures.ts';

export const backupsRouter = {
  status: ownerProcedure
    .output(backupStatus)
    .query(({ ctx }) => describeBackups(ctx.installation.db, ctx.services.settings)),
  create: ownerProcedure.mutation(async ({ ctx }) => void (await backUpNow(ctx.installation, ctx.services))),
};
