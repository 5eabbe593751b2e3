import { IMPERSONAL, type PrivacyFixture } from '../../../testing/privacy.ts';

export default { tables: { MailWording: IMPERSONAL } } satisfies PrivacyFixture;
