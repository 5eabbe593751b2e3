import { candidateRef, engagementRef, language } from '@postern/contract/common';
import { consensus, saveConsensusInput } from '@postern/contract/consensus';
import { savedVersion } from '@postern/contract/ratings';
import { can } from '../../../platform/access/can.ts';
import { CANDIDATE, ENGAGEMENT } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { canOr } from '../assessors/procedures.ts';
import { exportResults } from './export-results.ts';
import { readConsensus } from './read-consensus.ts';
import { reopenConsensus } from './reopen-consensus.ts';
import { saveConsensus } from './save-consensus.ts';

export const consensusRouter = {
  get: staffProcedure
    .input(candidateRef)
    .use(canOr('assessor', 'read', CANDIDATE))
    .output(consensus)
    .query(({ ctx, input }) => readConsensus(ctx.scope, input.candidateId)),
  save: staffProcedure
    .input(saveConsensusInput)
    .use(canOr('moderator', 'write', CANDIDATE))
    .output(savedVersion)
    .mutation(({ ctx, input }) => saveConsensus(ctx.scope, input)),
  reopen: staffProcedure
    .input(candidateRef)
    .use(can('admin', CANDIDATE))
    .mutation(({ ctx, input }) => reopenConsensus(ctx.scope, input.candidateId)),
};

export const resultFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/results/:engagementId',
    procedure: staffProcedure
      .input(engagementRef.extend({ language: language.optional() }))
      .use(can('read', ENGAGEMENT))
      .query(({ ctx, input }) => exportResults(ctx.scope, input.engagementId, input.language)),
  },
];
