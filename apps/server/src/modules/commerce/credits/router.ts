import { accountPaging, accountRef } from '@postern/contract/accounts';
import {
  balanceHistory,
  booked,
  bookingInput,
  exportStatementInput,
  statement,
  statementInput,
  usageList,
} from '@postern/contract/credits';
import { can } from '../../../platform/access/can.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { ACCOUNT } from '../accounts/target.ts';
import { bookCredits } from './book-credits.ts';
import { exportStatement } from './export-statement.ts';
import { readBalanceHistory, readStatement } from './statement.ts';
import { listUsage } from './usage-log.ts';

const bookingProcedure = staffProcedure.input(bookingInput).use(can('write', ACCOUNT)).output(booked);

export const creditsRouter = {
  charge: bookingProcedure.mutation(({ ctx, input }) => bookCredits(ctx.scope, 'charge', input)),
  topUp: bookingProcedure.mutation(({ ctx, input }) => bookCredits(ctx.scope, 'top_up', input)),
  deduct: bookingProcedure.mutation(({ ctx, input }) => bookCredits(ctx.scope, 'deduction', input)),
  statement: staffProcedure
    .input(statementInput)
    .use(can('read', ACCOUNT))
    .output(statement)
    .query(({ ctx, input }) => readStatement(ctx.scope, input.uid, input)),
  history: staffProcedure
    .input(accountRef)
    .use(can('read', ACCOUNT))
    .output(balanceHistory)
    .query(({ ctx, input }) => readBalanceHistory(ctx.scope, input.uid)),
  usage: staffProcedure
    .input(accountPaging)
    .use(can('read', ACCOUNT))
    .output(usageList)
    .query(({ ctx, input }) => listUsage(ctx.scope, input)),
};

export const creditFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/accounts/:uid/statement',
    procedure: staffProcedure
      .input(exportStatementInput)
      .use(can('read', ACCOUNT))
      .query(({ ctx, input }) => exportStatement(ctx.scope, input)),
  },
];
