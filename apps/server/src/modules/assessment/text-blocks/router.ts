import { created, workspaceRef } from '@postern/contract/common';
import {
  createTextBlockInput,
  listTextBlocksInput,
  textBlock,
  textBlockList,
  textBlockRef,
  updateTextBlockInput,
} from '@postern/contract/texts';
import { z } from 'zod';
import { can } from '../../../platform/access/can.ts';
import { byKey, rowLocator, WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { createTextBlock, deleteTextBlock, updateTextBlock } from './change-text-blocks.ts';
import { getTextBlock, listCompetencyNames, listTextBlocks } from './read-text-blocks.ts';

const TEXT_BLOCK = byKey('textBlockId', rowLocator('TextBlock', 'workspace'));

export const textBlocksRouter = {
  list: staffProcedure
    .input(listTextBlocksInput)
    .use(can('read', WORKSPACE))
    .output(textBlockList)
    .query(({ ctx, input }) => listTextBlocks(ctx.scope, input)),
  get: staffProcedure
    .input(textBlockRef)
    .use(can('read', TEXT_BLOCK))
    .output(textBlock)
    .query(({ ctx, input }) => getTextBlock(ctx.scope, input.textBlockId)),
  competencies: staffProcedure
    .input(workspaceRef)
    .use(can('read', WORKSPACE))
    .output(z.array(z.string()))
    .query(({ ctx }) => listCompetencyNames(ctx.scope)),
  create: staffProcedure
    .input(createTextBlockInput)
    .use(can('admin', WORKSPACE))
    .output(created)
    .mutation(({ ctx, input }) => createTextBlock(ctx.scope, input)),
  update: staffProcedure
    .input(updateTextBlockInput)
    .use(can('admin', TEXT_BLOCK))
    .mutation(({ ctx, input }) => updateTextBlock(ctx.scope, input)),
  delete: staffProcedure
    .input(textBlockRef)
    .use(can('admin', TEXT_BLOCK))
    .mutation(({ ctx, input }) => deleteTextBlock(ctx.scope, input.textBlockId)),
};
