import type { AnyJob } from './define-job.ts';

export const ALL_JOBS: AnyJob[] = [
  // One line for each.
];
