import { testProject } from '../testkit/src/vitest-project.ts';

export default testProject('guards', { include: ['src/**/*.test.ts'] });
