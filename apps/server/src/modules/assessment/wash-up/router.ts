import { engagementRef } from '@postern/contract/common';
import { assessorFigures, turnWashUpInput, washUp } from '@postern/contract/wash-up';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { canOr } from '../assessors/procedures.ts';
import { readAssessorFigures } from './assessor-figures.ts';
import { readWashUp } from './read-wash-up.ts';
import { turnWashUp } from './turn-wash-up.ts';

export const washUpRouter = {
  get: staffProcedure
    .input(engagementRef)
    .use(canOr('assessor', 'read', ENGAGEMENT))
    .output(washUp)
    .query(({ ctx, input }) => readWashUp(ctx.scope, input.engagementId, ctx.grant)),
  turn: staffProcedure
    .input(turnWashUpInput)
    .use(canOr('moderator', 'write', ENGAGEMENT))
    .mutation(({ ctx, input }) => turnWashUp(ctx.scope, input)),
  figures: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(assessorFigures.array())
    .query(({ ctx, input }) => readAssessorFigures(ctx.scope, input.engagementId)),
};
