import { accountRef } from '@postern/contract/accounts';
import { accountExport, eraseAccountInput, erasedCounts } from '@postern/contract/privacy';
import { can } from '../../../platform/access/can.ts';
import { downloadPersonalData } from '../../../platform/files/personal-data.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { eraseAccount } from './erase-account.ts';
import { collectAccount, exportAccount } from './export-account.ts';
import { ACCOUNT } from './target.ts';

const accountProcedure = staffProcedure.input(accountRef).use(can('admin', ACCOUNT));

export const accountPrivacyRouter = {
  export: accountProcedure
    .output(accountExport)
    .query(({ ctx, input }) => exportAccount(ctx.scope, input.uid)),
  erase: staffProcedure
    .input(eraseAccountInput)
    .use(can('admin', ACCOUNT))
    .output(erasedCounts)
    .mutation(({ ctx, input }) => eraseAccount(ctx.scope, input)),
};

export const accountPrivacyFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/account-data/:uid',
    procedure: accountProcedure.query(async ({ ctx, input }) =>
      downloadPersonalData(ctx.scope, await collectAccount(ctx.scope, input.uid)),
    ),
  },
];
