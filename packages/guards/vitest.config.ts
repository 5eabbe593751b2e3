import { testProject } from '@postern/testkit/vitest-project';

export default testProject('guards');
