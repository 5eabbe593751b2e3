import { testProject } from '../../packages/testkit/src/vitest-project.ts';

export default testProject('admin', {
  globalSetup: ['../server/src/testing/global-setup.ts'],
  testTimeout: 180_000,
  expect: { poll: { timeout: 20_000 } },
});
