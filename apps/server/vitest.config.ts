import { testProject } from '../../packages/testkit/src/vitest-project.ts';

export default testProject('server', { globalSetup: ['./src/testing/global-setup.ts'] });
