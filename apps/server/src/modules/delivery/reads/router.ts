import { linkReadsInput, listReadsInput, readList, seenInput } from '@postern/contract/reads';
import { can } from '../../../platform/access/can.ts';
import { LINK, SUBJECT, subjectOf } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { signalProcedure } from '../links/procedures.ts';
import { recordSeen } from '../portal/open-page.ts';
import { findReads, listReads } from './list-reads.ts';

export const linkReadsRouter = {
  reads: staffProcedure
    .input(linkReadsInput)
    .use(can('read', LINK))
    .output(readList)
    .query(({ ctx, input }) => findReads(ctx.scope, { linkId: input.linkId }, input)),
};

export const readsRouter = {
  list: staffProcedure
    .input(listReadsInput)
    .use(can('read', SUBJECT))
    .output(readList)
    .query(({ ctx, input }) => listReads(ctx.scope, subjectOf(ctx.grant), input)),
};

export const seenRouter = {
  seen: signalProcedure.input(seenInput).mutation(({ ctx, input }) => recordSeen(ctx.scope, ctx.link, input)),
};
