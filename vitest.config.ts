import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: ['{apps,packages}/*/vitest.config.ts'],
    reporters: ['default', './packages/testkit/src/skip-reporter.ts'],
  },
});
