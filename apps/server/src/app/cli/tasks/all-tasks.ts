import { maintenance } from '@postern/contract/installation';
import { z } from 'zod';
import { backUpNow } from '../../../platform/backups/back-up-now.ts';
import { setMaintenance } from '../../installation/set-maintenance.ts';
import { checkData } from '../doctor/check-data.ts';
import { accountTasks } from './accounts.ts';
import { adminTasks } from './admins.ts';
import { defineTask } from './define-task.ts';

const nothing = z.object({});

export const TASKS = {
  ...adminTasks,
  ...accountTasks,
  setMaintenance: defineTask(maintenance, async (scope, input, services) => {
    await setMaintenance(scope, input.maintenance);
    await services.maintenance.refresh();
    return input;
  }),
  createBackup: defineTask(nothing, async (scope, _input, services) => ({
    path: await backUpNow(scope, services),
  })),
  checkData: defineTask(nothing, (_scope, _input, services) => checkData(services)),
};

export type Tasks = typeof TASKS;
