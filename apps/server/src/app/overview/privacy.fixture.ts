import { IMPERSONAL, type PrivacyFixture } from '../../testing/privacy.ts';

export default { tables: { Revision: IMPERSONAL } } satisfies PrivacyFixture;
