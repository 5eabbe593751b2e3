import { testProject } from '../../packages/testkit/src/vitest-project.ts';

export default testProject('portal', { globalSetup: ['../server/src/testing/global-setup.ts'] });
