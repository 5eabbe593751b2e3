import { candidateRef } from '@postern/contract/common';
import { savedVersion } from '@postern/contract/ratings';
import { resultTexts, saveTextsInput } from '@postern/contract/texts';
import { can } from '../../../platform/access/can.ts';
import { CANDIDATE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { openTexts } from './open-texts.ts';
import { saveTexts } from './save-texts.ts';

export const textsRouter = {
  get: staffProcedure
    .input(candidateRef)
    .use(can('read', CANDIDATE))
    .output(resultTexts)
    .query(({ ctx, input }) => openTexts(ctx.scope, input.candidateId)),
  save: staffProcedure
    .input(saveTextsInput)
    .use(can('write', CANDIDATE))
    .output(savedVersion)
    .mutation(({ ctx, input }) => saveTexts(ctx.scope, input)),
};
