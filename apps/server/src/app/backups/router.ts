import { backupStatus } from '@postern/contract/backups';
import { ownerProcedure } from '../../modules/identity/index.ts';
import { backUpNow } from '../../platform/backups/back-up-now.ts';
import { describeBackups } from '../../platform/backups/backup-status.ts';

export const backupsRouter = {
  status: ownerProcedure
    .output(backupStatus)
    .query(({ ctx }) => describeBackups(ctx.installation.db, ctx.services.settings)),
  create: ownerProcedure.mutation(async ({ ctx }) => void (await backUpNow(ctx.installation, ctx.services))),
};
