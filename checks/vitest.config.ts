import { testProject } from '../packages/testkit/src/vitest-project.ts';

const MINUTES = 60_000;

export default testProject('install', {
  testTimeout: 20 * MINUTES,
  hookTimeout: 20 * MINUTES,
  fileParallelism: false,
});
