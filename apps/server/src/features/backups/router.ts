import { backupStatus } from '@postern/contract/backups';
import { ownerProcedure } from '../../procedures.ts';
import { backUpNow } from './back-up-now.ts';
import { describeBackups } from './backup-status.ts';

export const backupsRouter = {
  status: ownerProcedure
    .output(backupStatus)
    .query(({ ctx }) => describeBackups(ctx.installation.db, ctx.services.settings)),
  create: ownerProcedure.mutation(async ({ ctx }) => void (await backUpNow(ctx.installation, ctx.services))),
};
