import { engagementRef } from '@postern/contract/common';
import {
  personalSheet,
  proposeInput,
  removeEntryInput,
  saveEntryInput,
  savePersonInput,
  saveVenueInput,
  sheetsInput,
  timetable,
  timetableChange,
  timetableVersion,
} from '@postern/contract/timetable';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT } from '../../../platform/access/targets.ts';
import type { FileRoute } from '../../../platform/http/file-routes.ts';
import { staffProcedure } from '../../identity/index.ts';
import { clearTimetable, removeEntry, saveEntry, saveVenue } from './change-timetable.ts';
import { exportPersonalCalendar, readSheets } from './personal-sheets.ts';
import { startProposal, stopProposal } from './proposal.ts';
import { readTimetable } from './read-timetable.ts';
import { savePerson } from './save-person.ts';

export const timetableRouter = {
  get: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(timetable)
    .query(({ ctx, input }) => readTimetable(ctx.scope, input.engagementId)),
  sheets: staffProcedure
    .input(sheetsInput)
    .use(can('read', ENGAGEMENT))
    .output(personalSheet.array())
    .query(({ ctx, input }) => readSheets(ctx.scope, input)),
  saveVenue: staffProcedure
    .input(saveVenueInput)
    .use(can('write', ENGAGEMENT))
    .output(timetableVersion)
    .mutation(({ ctx, input }) => saveVenue(ctx.scope, input)),
  savePerson: staffProcedure
    .input(savePersonInput)
    .use(can('write', ENGAGEMENT))
    .output(timetableVersion)
    .mutation(({ ctx, input }) => savePerson(ctx.scope, input)),
  saveEntry: staffProcedure
    .input(saveEntryInput)
    .use(can('write', ENGAGEMENT))
    .output(timetableVersion)
    .mutation(({ ctx, input }) => saveEntry(ctx.scope, input)),
  removeEntry: staffProcedure
    .input(removeEntryInput)
    .use(can('write', ENGAGEMENT))
    .output(timetableVersion)
    .mutation(({ ctx, input }) => removeEntry(ctx.scope, input)),
  propose: staffProcedure
    .input(proposeInput)
    .use(can('write', ENGAGEMENT))
    .output(timetableVersion)
    .mutation(({ ctx, input }) => startProposal(ctx.scope, input)),
  stop: staffProcedure
    .input(timetableChange)
    .use(can('write', ENGAGEMENT))
    .output(timetableVersion)
    .mutation(({ ctx, input }) => stopProposal(ctx.scope, input)),
  clear: staffProcedure
    .input(timetableChange)
    .use(can('write', ENGAGEMENT))
    .output(timetableVersion)
    .mutation(({ ctx, input }) => clearTimetable(ctx.scope, input)),
};

export const timetableFileRoutes: FileRoute[] = [
  {
    method: 'GET',
    url: '/admin/files/timetable/:engagementId/:personId',
    procedure: staffProcedure
      .input(sheetsInput.required())
      .use(can('read', ENGAGEMENT))
      .query(({ ctx, input }) => exportPersonalCalendar(ctx.scope, input)),
  },
];
