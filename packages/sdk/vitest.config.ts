import { testProject } from '../testkit/src/vitest-project.ts';

export default testProject('sdk', { globalSetup: ['../../apps/server/src/testing/global-setup.ts'] });
