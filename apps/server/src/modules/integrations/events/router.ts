import { workspaceRef } from '@postern/contract/common';
import {
  eventList,
  eventSettings,
  listEventsInput,
  updateEventSettingsInput,
} from '@postern/contract/events';
import { can } from '../../../platform/access/can.ts';
import { WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { getEventSettings, updateEventSettings } from './event-settings.ts';
import { listEvents } from './list-events.ts';

export const eventsRouter = {
  list: staffProcedure
    .input(listEventsInput)
    .use(can('read', WORKSPACE))
    .output(eventList)
    .query(({ ctx, input }) => listEvents(ctx.scope, input)),
  settings: staffProcedure
    .input(workspaceRef)
    .use(can('read', WORKSPACE))
    .output(eventSettings)
    .query(({ ctx }) => getEventSettings(ctx.scope)),
  updateSettings: staffProcedure
    .input(updateEventSettingsInput)
    .use(can('admin', WORKSPACE))
    .mutation(({ ctx, input }) => updateEventSettings(ctx.scope, input)),
};
