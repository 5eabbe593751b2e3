import { engagementRef, language } from '@postern/contract/common';
import { day, saveNotepadInput } from '@postern/contract/day';
import { savedVersion } from '@postern/contract/ratings';
import { CANDIDATE, ENGAGEMENT } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { canOr } from '../assessors/procedures.ts';
import { ratesOwn } from '../ratings/procedures.ts';
import { exportCalendar } from './export-calendar.ts';
import { readDay } from './read-day.ts';
import { saveNotepad } from './save-notepad.ts';

export const dayRouter = {
  get: staffProcedure
    .input(engagementRef)
    .use(canOr('assessor', 'write', ENGAGEMENT))
    .output(day)
    .query(({ ctx, input }) =>
      readDay(ctx.scope, input.engagementId, { assessorId: ctx.user.id, assignment: ctx.grant.assignment }),
    ),
  saveNotepad: staffProcedure
    .input(saveNotepadInput)
    .use(canOr('assessor', 'write', CANDIDATE))
    .use(ratesOwn())
    .output(savedVersion)
    .mutation(({ ctx, input }) => saveNotepad(ctx.scope, ctx.user.id, input)),
};

export const dayFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/day/:engagementId',
    procedure: staffProcedure
      .input(engagementRef.extend({ language: language.default('en') }))
      .use(canOr('assessor', 'write', ENGAGEMENT))
      .query(({ ctx, input }) => exportCalendar(ctx.scope, input, ctx.grant.assignment?.id)),
  },
];
