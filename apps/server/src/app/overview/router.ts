import { candidateList, listCandidatesInput } from '@postern/contract/candidates';
import { overviewInput, overviewList } from '@postern/contract/overview';
import { staffProcedure } from '../../modules/identity/index.ts';
import { can } from '../../platform/access/can.ts';
import { ENGAGEMENT, MEMBERSHIP } from '../../platform/access/targets.ts';
import { listCandidates } from './list-candidates.ts';
import { listConcerns } from './list-concerns.ts';

export const overviewRouter = {
  list: staffProcedure
    .input(overviewInput)
    .use(can('read', MEMBERSHIP))
    .output(overviewList)
    .query(({ ctx, input }) => listConcerns(ctx.scope, ctx.user.id, input)),
};

/** Not with the candidates, because it shows their documents and links too. */
export const candidateListRouter = {
  list: staffProcedure
    .input(listCandidatesInput)
    .use(can('read', ENGAGEMENT))
    .output(candidateList)
    .query(({ ctx, input }) => listCandidates(ctx.scope, input)),
};
