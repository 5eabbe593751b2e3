import type { Feature } from '../../platform/feature.ts';
import { setupRouter } from './router.ts';
export const setup = {
  admin: { setup: setupRouter },
  duringMaintenance: ['setup.address'],
  leftOutOfBackups: ['SetupLink'],
} satisfies Feature;
