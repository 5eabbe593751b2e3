import { testProject } from '@postern/testkit/vitest-project';

export default testProject('admin', {
  globalSetup: ['../server/src/testing/global-setup.ts'],
  testTimeout: 180_000,
  expect: { poll: { timeout: 20_000 } },
});
