import { importCandidatesInput, importResult } from '@postern/contract/import';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { importCandidates } from './import-candidates.ts';
export const importRouter = {
  import: staffProcedure
    .input(importCandidatesInput)
    .use(can('write', ENGAGEMENT))
    .output(importResult)
    .mutation(({ ctx, input }) => importCandidates(ctx.scope, input)),
};
