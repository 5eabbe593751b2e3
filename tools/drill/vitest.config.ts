import { testProject } from '../../packages/testkit/src/vitest-project.ts';

export default testProject('drill', {
  include: ['src/*.drill.ts'],
  fileParallelism: false,
  reporters: ['verbose'],
  testTimeout: 900_000,
  hookTimeout: 200_000,
  expect: { poll: { timeout: 60_000 } },
});
