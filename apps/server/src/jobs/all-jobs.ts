import { retentionJob } from '../features/privacy/erase-due.ts';
import type { AnyJob } from './define-job.ts';

export const ALL_JOBS: AnyJob[] = [
  retentionJob,
  // One line for each.
];
